#include "ui/grid/play/GridWords.hpp"

#include "core/grid/rules/Shaft.hpp"
#include "ui/grid/modes/PuzzleLessons.hpp"
#include "ui/grid/panel/GoalPanel.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {
namespace {

std::string adviceOnPar(const GridSession& game, const DailyStanding& daily) {
    const auto after = [&](const std::string& sentence) {
        return paragraphOf({tr("Par is {score}.", {{"score", game.par}}), sentence});
    };
    if (game.recording() != Recording::DailyMedal)
        return after(tr("This seed is no date, so it earns no medal."));
    if (daily.attemptOn(game.day().value()) != nullptr)
        return after(tr("Your first try has settled this day's medal."));
    const Medal atPar = medalFor(game.par, game.par, game.isAssisted());
    return after(atPar == Medal::Silver ? tr("An assisted game earns silver at most.")
                                        : tr("Reach it for gold."));
}

std::string adviceOnDigging(const GridPosition& position) {
    if (position.progress.rowsDug == 0)
        return tr(
            "Match beside the earth to dig. Clear all above the line to go down and earn moves.");
    return trn("{count} block left above the line", "{count} blocks left above the line",
               blocksAboveLine(position));
}

/// The goals' pictures have no captions, so what is left of them is told beside the board.
std::string tasksOf(const GridSession& game) {
    std::string tasks;
    for (Goal goal : game.position().rules.goals) {
        const int left = game.position().remaining(goal);
        if (goal.amount > 0) goal.amount = left;
        if (left > 0) tasks = factsOf({tasks, taskOf(goal)});
    }
    return tasks;
}

} // namespace

std::string lessonOf(const GridSession& game) {
    return game.source() == BoardSource::PuzzleBook ? lessonOfPuzzle(game.puzzle)
                                                    : lessonOfLevel(game.level);
}

std::string adviceFor(const GridSession& game, const DailyStanding& daily, bool usesKeyboard) {
    constexpr int movesToLearn = 3; // After these, advice is clutter.
    const int moves = game.position().progress.moves;
    if (game.isOver())
        return moves == 0 && game.position().isOver()
                   ? tr("No moves left: no swap on this board lines up three.")
                   : "";
    if (game.par > 0) return adviceOnPar(game, daily);
    if (game.source() == BoardSource::PuzzleBook) return lessonOf(game);
    if (game.position().rules.digging.isOn()) return adviceOnDigging(game.position());
    if (moves >= movesToLearn) return tasksOf(game);
    if (usesKeyboard)
        return tr("Arrows move the cursor. Space picks a gem; an arrow then swaps it.");
    if (!game.level.lesson.empty()) return lessonOf(game);
    return game.isTimed() && moves == 0 ? tr("The clock starts with your first move.")
                                        : tasksOf(game);
}

} // namespace gemline::ui
