#include "words/DuelLabels.hpp"

#include "words/Labels.hpp"

#include <cmath>

namespace gemline {

std::string labelOfDuel(GameKind game) {
    return game == GameKind::Row ? labelOf(game) : labelOfVersus();
}

std::string labelOf(DuelKind kind) {
    const auto rules = ruleSetOf(kind);
    return rules ? labelOf(*rules) : labelOfVersus();
}

std::string labelOf(MatchFormat format) {
    if (format == MatchFormat::Single) return tr("Single game");
    // TRANSLATORS: A match of two games with the same gems, which each player starts once.
    if (format == MatchFormat::Paired) return tr("Paired deal");
    // TRANSLATORS: A match that ends when a player has won so many games.
    return tr("First to {wins}", {{"wins", winsNeededIn(format)}});
}

std::string labelOf(Result result) {
    switch (result) {
    case Result::Win: return trc("a duel's result", "Won");
    case Result::Loss: return trc("a duel's result", "Lost");
    case Result::Tie: break;
    }
    return trc("a duel's result", "Tied");
}

std::string figureOf(GlickoRating rating) {
    return grouped(std::lround(rating.value));
}

std::string labelOf(GlickoRating rating) {
    // TRANSLATORS: A figure for a player's strength, as in chess.
    return tr("Rating {rating}", {{"rating", figureOf(rating)}});
}

} // namespace gemline
