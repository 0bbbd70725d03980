#pragma once

#include "core/levels/KeptLevel.hpp"
#include "core/save/format/SavedGame.hpp"
#include "core/standing/CostOfHelp.hpp"
#include "core/system/Date.hpp"
#include "ui/shell/HelpTopic.hpp"

#include <functional>
#include <optional>
#include <string>
#include <variant>

// Where a screen may ask to go. Only the app knows which screen each of these is.
namespace gemline::ui {
namespace to {

struct Title {};
struct NewRowGame {};
struct CustomRowGame {};
struct RowLesson {
    RowSetup next;
};
struct Tactics {};
struct NewVersusGame {};
struct VersusLesson {
    VersusSetup next;
};
struct DuelResult {
    AnyDuel game;
    std::function<void()> undo;
};
struct GridModes {};
struct Customise {
    Mode mode;
};
struct Map {
    std::optional<int> level{}; ///< Whose world to open on; empty for the next to be won.
    Mode mode = Mode::Journey;
    bool walks = false; ///< To that level from the one before, and on to its card.
};
struct LevelIntro {
    Mode mode = Mode::Journey;
    int level = 1;
};
struct Crown {};
struct WorldWon {
    int level = 0; ///< The world's last, of the Journey.
};
struct JourneyWon {};
struct Calendar {
    std::optional<Date> day{}; ///< Empty for today.
};
struct Puzzles {};
struct Pause {
    Session game;
    std::function<void()> giveUp;
};
struct ConfirmHelp {
    HelpKind help;
    Prize cost;
    std::function<void()> accept;
};
struct GridResult {
    GridSession game;
    std::function<void()> undo;
};
struct Review {
    RowSession game;
    std::optional<std::size_t> move{}; ///< Where it opens; empty to leave that to the coach.
};
struct VersusReview {
    VersusSession game;
    std::optional<std::size_t> move{};
};
struct ConfirmLeave {
    AnyDuel game;
    std::function<void()> leave;
};
struct Share {
    Session game;
};
struct FriendGames {};
struct FriendIntro {
    Session game;
};
struct ChallengeIntro {
    GridSession game;
};
struct ChallengeResult {
    GridSession game;
    std::function<void()> undo;
};
struct Watch {
    GridSession game;
    std::string player{};
};
struct MissedMoves {
    GridSession game;
};
struct Help {
    HelpTopic topic = HelpTopic::Row;
};
struct Records {};
struct Languages {};
struct Portraits {
    Seat seat = Seat::One;
};
struct YourGames {};
struct Settings {};
struct OpenFile {};
struct SaveFile {
    Session game;
};
struct ExportProfile {};
struct MyLevels {
    std::string opened{}; ///< The id of a level whose card to go on to.
};
struct NewLevel {};
struct KeptLevelCard {
    KeptLevel level;
    std::function<void(const KeptLevel&)> remove;
};
struct Workshop {
    KeptLevel level; ///< One with no id is kept once it is changed or tried.
};

} // namespace to

using Destination =
    std::variant<to::Title, to::NewRowGame, to::CustomRowGame, to::RowLesson, to::Tactics,
                 to::DuelResult, to::GridModes, to::Customise, to::Map, to::Calendar, to::Puzzles,
                 to::Pause, to::ConfirmHelp, to::GridResult, to::Review, to::Help, to::Records,
                 to::Settings, to::Languages, to::Portraits, to::YourGames, to::OpenFile,
                 to::SaveFile, to::ExportProfile, to::NewVersusGame, to::VersusLesson,
                 to::VersusReview, to::ConfirmLeave, to::Share, to::FriendGames, to::FriendIntro,
                 to::ChallengeIntro, to::ChallengeResult, to::Watch, to::MissedMoves, to::MyLevels,
                 to::NewLevel, to::KeptLevelCard, to::Workshop, to::LevelIntro, to::Crown,
                 to::WorldWon, to::JourneyWon>;

} // namespace gemline::ui
