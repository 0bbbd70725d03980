#include "ui/grid/modes/ModeLooks.hpp"

#include "core/grid/session/Journey.hpp"
#include "core/system/Date.hpp"
#include "ui/shell/GameMenu.hpp"

namespace gemline::ui {
namespace {

template <Mode OfMode>
Destination mapNear(const GridSession* last) {
    return last != nullptr ? levelsAround(*last) : to::Map{.mode = OfMode};
}

Destination calendarNear(const GridSession* last) {
    if (last == nullptr) return to::Calendar{};
    return to::Calendar{last->isLevel() ? last->dayOfLevel() : last->day()};
}

Destination puzzleList(const GridSession* /*last*/) {
    return to::Puzzles{};
}

constexpr auto looks = std::to_array<ModeLook>({
    {.mode = Mode::Journey,
     .blurb = msg("Eighty levels across eight worlds."),
     .chooser = mapNear<Mode::Journey>,
     .chooserName = msgc("icon", "Map")},
    {.mode = Mode::Expedition,
     .blurb = msg("New levels without end."),
     .chooser = mapNear<Mode::Expedition>,
     .chooserName = msgc("icon", "Map"),
     .levelsFirst = 5},
    {.mode = Mode::Mine,
     .blurb = msg("Dig down, and earn moves as you go."),
     .world = "mine",
     .levelsFirst = 3},
    {.mode = Mode::Classic, .blurb = msg("Climb levels until no move is left.")},
    {.mode = Mode::Daily,
     .blurb = msg("Thirty moves, one board for all."),
     .chooser = calendarNear},
    {.mode = Mode::DailyLevel, .blurb = {}, .chooser = calendarNear, .partOf = Mode::Daily},
    {.mode = Mode::Zen, .blurb = msg("No clock, and no end."), .gemsAWorld = 150, .levelsFirst = 3},
    {.mode = Mode::Timed,
     .blurb = msg("One minute. Big matches earn more."),
     .world = "forge",
     .levelsFirst = 5},
    {.mode = Mode::Puzzle,
     .blurb = msg("Clear every gem. Nothing refills."),
     .world = "observatory",
     .chooser = puzzleList,
     .chooserName = msgc("icon", "Puzzles"),
     .levelsFirst = 5},
});
static_assert(looks.size() == modeTable.size());

} // namespace

std::span<const ModeLook> modeLooks() {
    return looks;
}

const ModeLook& lookOf(Mode mode) {
    return rowFor(looks, mode, &ModeLook::mode);
}

const World& worldOf(const LevelCard& level) {
    const World& named = worldNamed(level.world);
    return named.isTravelled ? named : worldAtStage(0);
}

const World& worldOf(const GridSession& game, const Progress& progress) {
    const ModeLook& look = lookOf(game.mode);
    if (!look.world.empty()) return worldNamed(look.world);
    if (game.isLevel()) return worldOf(game.level);
    if (game.source() == BoardSource::Date)
        return worldAtStage(static_cast<std::int64_t>(game.seed % 600));
    return worldAtStage(look.gemsAWorld > 0 ? progress.gemsCleared / look.gemsAWorld
                                            : progress.stage - 1);
}

GridSetup setupFor(Mode mode, GridSetup choices, std::optional<Seed> seed) {
    if (rulesOf(mode).source == BoardSource::Shaft) return {.mode = mode, .seed = seed};
    if (rulesOf(mode).source != BoardSource::Dealt) return {.mode = mode};
    choices.mode = mode;
    choices.seed = seed;
    return choices;
}

} // namespace gemline::ui
