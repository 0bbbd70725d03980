#include "ui/grid/challenge/ChallengeWords.hpp"

#include "words/Labels.hpp"

namespace gemline::ui {

std::string senderCalled(const std::string& name) {
    // TRANSLATORS: It stands for the name of someone who gave none.
    return name.empty() ? tr("A friend") : name;
}

std::string measureOf(const GridSession& game) {
    const GridPosition& position = game.position();
    if (position.rules.digging.isOn()) return scoreIn(game.mode, position.progress.score);
    if (game.objective() != Objective::EmptyBoard)
        return trn("{count} point", "{count} points", position.progress.score);
    if (game.ending() == Ending::Solved)
        return trn("Solved in {count} move", "Solved in {count} moves", position.progress.moves);
    return trn("{count} gem left", "{count} gems left", position.board.gemCount());
}

std::string circumstancesOf(const GridSession& game) {
    const Progress& progress = game.position().progress;
    const Message outcome = progress.hasWon ? msg("Level won") : msg("Level not won");
    return factsOf({game.objective() == Objective::Goals ? tr(outcome) : "",
                    game.ending() == Ending::Solved ? "" : countOfMoves(progress.moves),
                    assistedMark(game.isAssisted())});
}

std::string targetOf(const Challenge& challenge) {
    const GridSession& game = *challenge.game;
    const std::string result = game.objective() == Objective::EmptyBoard
                                   ? measureOf(game)
                                   : scoreIn(game.mode, game.position().progress.score);
    // TRANSLATORS: The result is a friend's: a score, or such words as "5 gems left".
    return tr("To beat: {result}", {{"result", result}});
}

std::string warningOfDailyGold() {
    return tr("These are the gems of a Daily that you have not finished. Once you have seen them "
              "here, it earns silver at most.");
}

} // namespace gemline::ui
