#include "ui/grid/play/GridWords.hpp"

#include "core/standing/DailyStanding.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/grid/modes/PuzzleLessons.hpp"
#include "ui/grid/panel/GoalPanel.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

std::string adviceOnPar(const GridSession& game, const DailyStanding& daily) {
    if (game.recording() != Recording::DailyMedal)
        return fmt::format("Par is {}. This seed is no date, so it earns no medal.",
                           grouped(game.par));
    if (daily.attemptOn(game.day().value()) != nullptr)
        return fmt::format("Par is {}. Your first try has settled this day's medal.",
                           grouped(game.par));
    const Medal atPar = medalFor(game.par, game.par, game.isAssisted());
    return atPar == Medal::Silver
               ? fmt::format("Par is {}. An assisted game earns silver at most.", grouped(game.par))
               : fmt::format("Par is {}. Reach it for gold.", grouped(game.par));
}

} // namespace

std::string adviceFor(const GridSession& game, const DailyStanding& daily, bool usesKeyboard) {
    constexpr int movesToLearn = 3; // After these, advice is clutter.
    const int moves = game.position().progress.moves;
    if (game.isOver())
        return moves == 0 && game.position().isOver()
                   ? "No moves left: no swap on this board lines up three."
                   : "";
    if (game.par > 0) return adviceOnPar(game, daily);
    if (game.source() == BoardSource::PuzzleBook) return std::string(lessonOfPuzzle(game.puzzle));
    if (moves >= movesToLearn) return "";
    if (usesKeyboard) return "Arrows move the cursor. Space picks a gem; an arrow then swaps it.";
    if (!game.level.lesson.empty()) return game.level.lesson;
    std::string tasks;
    for (const Goal& goal : game.position().rules.goals) tasks += taskOf(goal) + ". ";
    return game.isTimed() && moves == 0 ? "The clock starts with your first move." : tasks;
}

std::string refusalOf(const Board& board, std::optional<Cell> from, std::optional<Cell> to) {
    if (!from || !to) return "That gem is about to be cleared. Pick again.";
    if (!swapBetween(*from, *to)) return "Those two gems land apart. Pick again.";
    const Tile tile = board.at(board.at(*from).canMove() ? *to : *from);
    if (tile.canMove()) return "";
    if (tile.isGem()) return "A chained gem cannot move. Match it where it is.";
    return fmt::format("That cannot move. Match beside the {} to clear it.",
                       nameOf(familyOf(tile.terrain)));
}

} // namespace gemline::ui
