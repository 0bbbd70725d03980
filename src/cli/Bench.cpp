#include "cli/Commands.hpp"
#include "core/grid/rules/Deal.hpp"
#include "core/grid/search/Hint.hpp"
#include "core/system/Platform.hpp"

#include <algorithm>

namespace gemline::cli {
namespace {

constexpr int benchSide = 8;
constexpr int hintedMoves = 30;

struct Sample {
    double seconds = 0;
    double games = 0;
    double moves = 0;
    double gems = 0;
};

template <class Work>
double cpuSecondsOf(Work work) {
    const double start = platform::threadCpuSeconds();
    work();
    return platform::threadCpuSeconds() - start;
}

/// `choose(position, legal moves, random)` picks each move.
template <class Choose>
Sample playGames(const GridRules& rules, int games, Choose choose) {
    Sample sample{.games = static_cast<double>(games)};
    Random random(1);
    sample.seconds = cpuSecondsOf([&] {
        for (int i = 0; i < games; ++i) {
            const Random future(random.next());
            GridGame game({rules, dealBoard(benchSide, benchSide, rules.colours, random)}, future);
            for (;;) {
                const SwapList legal = game.position().legalMoves();
                if (legal.empty()) break;
                game.playUnrecorded(choose(game.position(), legal, random));
            }
            sample.moves += game.position().progress.moves;
            sample.gems += static_cast<double>(game.position().progress.gemsCleared);
        }
    });
    return sample;
}

Sample playAtRandom(const GridRules& rules, int games) {
    return playGames(rules, games,
                     [](const auto& /*position*/, const SwapList& legal, Random& random) {
                         return randomSwap(legal, random);
                     });
}

void benchEngine(const Console& console, std::string_view name, const GridRules& rules, int games) {
    const Sample sample = playAtRandom(rules, games);
    console.say("{} moves/s: {:.0f}", name, sample.moves / sample.seconds);
    console.say("{} moves/game: {:.1f}", name, sample.moves / sample.games);
    console.out.flush();
}

void benchHints(const Console& console, int games) {
    const GridRules rules{.moveLimit = hintedMoves};
    const Sample random = playAtRandom(rules, games * 100);
    const Sample hinted = playGames(
        rules, games, [](const auto& position, const SwapList& legal, Random& /*random*/) {
            return hintFor(position).value_or(legal[0]);
        });
    console.say("hint gems / random gems: {:.2f}",
                (hinted.gems / hinted.moves) / (random.gems / random.moves));
    console.say("hint CPU ms: {:.1f}", 1000 * hinted.seconds / hinted.moves);
}

void benchLargeGrid(const Console& console, int side) {
    const auto file = std::filesystem::temp_directory_path() /
                      fmt::format("gemline-bench-{:x}.txt", entropy().next());
    Random random(1);
    Grid grid(side, side, random);
    const auto nanosecondsACell = [&](auto work) { return cpuSecondsOf(work) * 1e9 / side / side; };
    const double replacing = nanosecondsACell([&] { grid.replaceAll(); });
    const double dropping = nanosecondsACell([&] { grid.drop(random); });
    const double saving = nanosecondsACell([&] { writeFileAtomically(file, toGridFile(grid)); });
    const double loading = nanosecondsACell([&] { grid = Grid::createGrid(file); });
    std::filesystem::remove(file);
    console.say("{0}x{0} CPU ns/cell: replaceAll {1:.1f}, drop {2:.1f}, save {3:.1f}, load {4:.1f}",
                side, replacing, dropping, saving, loading);
}

} // namespace

int run(const Console& console, const BenchCommand& command) {
    const int scale = command.quick ? 1 : 50;
    benchEngine(console, "grid", {}, 1600 * scale);
    benchEngine(console, "specials", {.specials = true}, 800 * scale);
    benchHints(console, scale);
    for (const int side : {100, 1000}) benchLargeGrid(console, side);
    return 0;
}

} // namespace gemline::cli
