#include "cli/Commands.hpp"
#include "cli/ProgressBar.hpp"

#include "core/grid/session/Journey.hpp"

namespace gemline::cli {
namespace {

std::vector<Level> levelsIn(const Console& console,
                            const std::vector<std::filesystem::path>& files) {
    if (files.empty()) return journey();
    std::vector<Level> levels;
    levels.reserve(files.size());
    for (const auto& path : files) {
        const LevelFile file = parseLevelFile(readTextFile(path), path);
        if (!file.warnings.empty()) console.err << warningAbout(file) << '\n';
        levels.push_back(file.level);
    }
    return levels;
}

void printRating(const Console& console, const Level& level, const Rating& rating) {
    console.say(
        "{:<22} {:>5} {:>6.0f}% {:>6.0f}% {:>4.0f}% {:>7.0f}% {:>7.1f}   moves: {:<4} stars: {} {}",
        level.card.name, level.rules.moveLimit, 100 * rating.randomWins, 100 * rating.casualWins,
        100 * rating.hintWins, 100 * rating.threeStars, 1000 * rating.hintSecondsAMove,
        rating.suggestedMoves ? std::to_string(*rating.suggestedMoves) : "none",
        rating.suggestedStars.two, rating.suggestedStars.three);
}

void printIfCutShort(const Console& console, const Level& level, const Rating& rating,
                     const RatingPlan& plan) {
    if (rating.seeds == plan.seeds) return;
    console.say("{}: the bound on work cut this rating short, at {} of {} games. Fewer moves or a "
                "smaller board leave room for more.",
                level.card.name, rating.seeds, plan.seeds);
}

} // namespace

int run(const Console& console, const RateCommand& command) {
    const std::vector<Level> levels = levelsIn(console, command.files);
    const RatingPlan& plan = command.plan;
    ProgressBar bar(console, static_cast<int>(levels.size()) * ratingStepsALevel);
    const std::vector<Rating> ratings = rate(levels, plan, [&](int done) { bar.show(done); });
    console.say(
        "{:<22} moves  random  casual  hint  3 stars hint ms   suggested, for {}% casual wins",
        "level", plan.targetPercent);
    for (std::size_t index = 0; index < levels.size(); ++index)
        printRating(console, levels[index], ratings[index]);
    for (std::size_t index = 0; index < levels.size(); ++index)
        printIfCutShort(console, levels[index], ratings[index], plan);
    return 0;
}

} // namespace gemline::cli
