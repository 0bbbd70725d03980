#include "cli/Commands.hpp"
#include "cli/ProgressBar.hpp"

#include "core/grid/session/Journey.hpp"

namespace gemline::cli {
namespace {

std::vector<Level> levelsIn(const std::vector<std::filesystem::path>& files) {
    if (files.empty()) return journey();
    std::vector<Level> levels;
    levels.reserve(files.size());
    for (const auto& file : files) levels.push_back(parseLevel(readTextFile(file), file));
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

} // namespace

int run(const Console& console, const RateCommand& command) {
    const std::vector<Level> levels = levelsIn(command.files);
    const RatingPlan& plan = command.plan;
    ProgressBar bar(console, static_cast<int>(levels.size()) * plan.seeds);
    const std::vector<Rating> ratings = rate(levels, plan, [&](int done) { bar.show(done); });
    console.say(
        "{:<22} moves  random  casual  hint  3 stars hint ms   suggested, for {}% casual wins",
        "level", plan.targetPercent);
    for (std::size_t index = 0; index < levels.size(); ++index)
        printRating(console, levels[index], ratings[index]);
    return 0;
}

} // namespace gemline::cli
