#include "ui/shell/GameMenu.hpp"

namespace gemline::ui {
namespace {

Destination anotherLike(const Session& game) {
    if (const auto* row = std::get_if<RowSession>(&game)) {
        return to::NewRowGame{RowSetup{row->position().rules.name, row->players}};
    }
    return to::NewGridGame{setupLike(std::get<GridSession>(game))};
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

} // namespace gemline::ui
