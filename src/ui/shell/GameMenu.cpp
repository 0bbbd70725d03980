#include "ui/shell/GameMenu.hpp"

namespace gemline::ui {
namespace {

Destination anotherLike(const Session& game) {
    if (isALevel(game)) return to::Map{};
    return kindOf(game) == GameKind::Row ? Destination(to::NewRowGame{}) : to::GridModes{};
}

constexpr auto menuItems = std::to_array<GameMenuItem>({
    {"New game", ctrl(Key::N), anotherLike},
    {"Save to a file", ctrl(Key::S),
     [](const Session& game) -> Destination { return to::SaveFile{game}; }},
    {"Open a file", ctrl(Key::O),
     [](const Session& /*game*/) -> Destination { return to::OpenFile{}; }},
    {"How to play",
     {Key::F1},
     [](const Session& game) -> Destination { return to::Help{kindOf(game)}; }},
});

} // namespace

std::span<const GameMenuItem> gameMenuItems() {
    return menuItems;
}

bool isALevel(const Session& game) {
    const auto* grid = std::get_if<GridSession>(&game);
    return grid != nullptr && grid->modeRules().hasGoals();
}

Seed seedOf(const Session& game) {
    return std::visit([](const auto& any) { return any.seed; }, game);
}

void copySeed(Shell& shell, const Session& game) {
    shell.copy(std::to_string(seedOf(game)), "Seed copied. Paste it under Customise.");
}

} // namespace gemline::ui
