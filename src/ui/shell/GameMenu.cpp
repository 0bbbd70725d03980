#include "ui/shell/GameMenu.hpp"

#include "core/grid/rules/Mechanics.hpp"
#include "core/profile/PlayersLevels.hpp"

namespace gemline::ui {
namespace {

Destination chooserFor(const Session& game) {
    if (const auto* grid = std::get_if<GridSession>(&game); grid != nullptr && grid->isLevel())
        return levelsAround(*grid);
    if (std::holds_alternative<VersusSession>(game)) return to::NewVersusGame{};
    return kindOf(game) == GameKind::Row ? Destination(to::NewRowGame{}) : to::GridModes{};
}

/// A level opens at the page of its first mechanic, if it has any.
HelpTopic topicOf(const Board& board) {
    constexpr auto topics =
        std::to_array<Entry<Mechanic, HelpTopic>>({{Mechanic::Portal, HelpTopic::Portals},
                                                   {Mechanic::Belt, HelpTopic::Belts},
                                                   {Mechanic::Fuse, HelpTopic::Fuses},
                                                   {Mechanic::Spring, HelpTopic::Springs}});
    const std::set<Mechanic> mechanics = mechanicsOn(board);
    return mechanics.empty() ? HelpTopic::Grid : lookUp(topics, *mechanics.begin());
}

Destination helpFor(const Session& game) {
    if (std::holds_alternative<VersusSession>(game)) return to::Help{HelpTopic::Versus};
    const auto* grid = std::get_if<GridSession>(&game);
    if (grid != nullptr && grid->position().rules.digging.isOn()) return to::Help{HelpTopic::Mine};
    return to::Help{grid != nullptr ? topicOf(grid->position().board) : HelpTopic::Row};
}

} // namespace

const GameMenu& gameMenu() {
    static constexpr GameMenu menu{
        .newGame = {ctrl(Key::N), chooserFor},
        .save = {ctrl(Key::S),
                 [](const Session& game) -> Destination { return to::SaveFile{game}; }},
        .open = {ctrl(Key::O),
                 [](const Session& /*game*/) -> Destination { return to::YourGames{}; }},
        .help = {{Key::F1}, helpFor}};
    return menu;
}

Destination levelsAround(const GridSession& game) {
    if (game.ownBoard) return to::MyLevels{};
    if (const auto day = game.dayOfLevel()) return to::Calendar{day};
    const int level = game.levelNumber();
    if (level == 0) return to::Map{};
    return to::Map{game.ending() == Ending::Won ? level + 1 : level, game.mode};
}

bool isOnAMap(const Session& game) {
    const auto* grid = std::get_if<GridSession>(&game);
    return grid != nullptr && grid->levelNumber() > 0;
}

std::optional<Action> editingOf(Shell& shell, const GridSession& game) {
    const KeptLevel* kept = keptLevelPlayedIn(game, shell.profile());
    if (kept == nullptr || kept->isFriends || !kept->error.empty()) return std::nullopt;
    const auto edit = [&shell, id = kept->id] {
        shell.goToMyLevels();
        if (const KeptLevel* level = shell.profile().level(id)) shell.go(to::Workshop{*level});
    };
    return Action{"edit", trc("icon", "Edit"), "pencil", edit, KeyPress{Key::T}};
}

bool hasSeed(const Session& game) {
    const auto* grid = std::get_if<GridSession>(&game);
    return grid == nullptr || grid->source() != BoardSource::PuzzleBook;
}

void copySeed(Shell& shell, const Session& game) {
    if (!hasSeed(game)) return shell.notify(tr("A puzzle has no seed."));
    shell.copy(std::to_string(summaryOf(game).seed), tr("Seed copied. Paste it under Customise."));
}

} // namespace gemline::ui
