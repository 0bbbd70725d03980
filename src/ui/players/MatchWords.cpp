#include "ui/players/MatchWords.hpp"

#include "core/game/MatchScore.hpp"
#include "ui/players/Characters.hpp"

namespace gemline::ui {

std::string summaryOf(MatchFormat format) {
    if (format != MatchFormat::Paired) return "";
    return tr("Two games with the same gems, and each of you starts one. The higher total wins.");
}

std::string tallyOfMatch(const Duel& game) {
    const MatchScore score = matchScoreOf(game);
    Arguments figures{{"one", score.points[Seat::One]}, {"two", score.points[Seat::Two]}};
    if (game.match.format != MatchFormat::Paired) {
        figures.emplace_back("wins", winsNeededIn(game.match.format));
        return tr("First to {wins}: {one} – {two}", figures);
    }
    if (score.isOver) return tr("In all {one} – {two}", figures);
    if (game.series().games() == 0) return tr("Game 1 of 2");
    // TRANSLATORS: Of a match of two games. The figures are the first game's scores.
    return tr("After game 1: {one} – {two}", figures);
}

std::string headlineOfMatch(const Duel& game) {
    const auto winner = matchScoreOf(game).winner;
    if (!winner) return tr("The match is a tie");
    return tr({msg("You win the match!"), msg("{name} wins the match")}, ownerAt(game, *winner));
}

} // namespace gemline::ui
