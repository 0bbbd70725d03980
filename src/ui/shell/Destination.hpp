#pragma once

#include "core/save/SavedGame.hpp"

#include <functional>
#include <optional>
#include <variant>

// Where a screen may ask to go. Only the app knows which screen each of these is.
namespace gemline::ui {
namespace to {

struct Title {};
struct NewRowGame {
    std::optional<RowSetup> like{};
};
struct NewGridGame {
    std::optional<GridSetup> like{};
};
struct Puzzles {};
struct Pause {
    Session game;
    std::function<void()> giveUp;
};
struct Review {
    RowSession game;
};
struct Help {
    GameKind kind = GameKind::Row;
};
struct Records {};
struct Settings {};
struct OpenFile {};
struct SaveFile {
    Session game;
};

} // namespace to

using Destination =
    std::variant<to::Title, to::NewRowGame, to::NewGridGame, to::Puzzles, to::Pause, to::Review,
                 to::Help, to::Records, to::Settings, to::OpenFile, to::SaveFile>;

} // namespace gemline::ui
