#include "words/coach/ReviewWords.hpp"

namespace gemline {
namespace {

OwnedMessage keyMomentMessage(KeyMoment::Kind kind) {
    switch (kind) {
    case KeyMoment::Kind::TurningPoint:
        return {msg("Move {number} was the turning point: it cut your chance to win from {before} "
                    "to {after}."),
                msg("Move {number} was the turning point: it cut {name}'s chance to win from "
                    "{before} to {after}.")};
    case KeyMoment::Kind::BiggestSlip:
        return {msg("Move {number} was your biggest slip: it cut the chance to win from {before} "
                    "to {after}."),
                msg("Move {number} was {name}'s biggest slip: it cut the chance to win from "
                    "{before} to {after}.")};
    case KeyMoment::Kind::WorstGem: break;
    }
    return {msg("The gem dealt for move {number} hurt most: it cut your chance to win from "
                "{before} to {after}."),
            msg("The gem dealt for move {number} hurt most: it cut {name}'s chance to win from "
                "{before} to {after}.")};
}

std::string keyMomentSentence(const KeyMoment& moment, const Owner& loser) {
    return tr(keyMomentMessage(moment.kind), loser,
              {{"number", moment.move + 1},
               {"before", asPercent(moment.chanceBefore)},
               {"after", asPercent(moment.chanceAfter)}});
}

std::string resignationSentence(const Review& review, Seat seat, const Owner& player) {
    if (review.empty())
        return tr({msg("You resigned before the first move."),
                   msg("{name} resigned before the first move.")},
                  player);
    return tr({msg("You resigned after move {number}, with the chance to win at {chance}."),
               msg("{name} resigned after move {number}, with the chance to win at {chance}.")},
              player,
              {{"number", review.size()}, {"chance", asPercent(review.back().chanceOf(seat))}});
}

Message retryMessage(bool isFound, bool byPoints) {
    if (isFound) {
        return byPoints ? msg("It is worth {points} in points, against {otherPoints} for the move "
                              "played.")
                        : msg("Its chance to win is {chance}, against {otherChance} for the move "
                              "played.");
    }
    return byPoints
               ? msg("It is worth {points} in points, against {otherPoints} for the best move.")
               : msg("Its chance to win is {chance}, against {otherChance} for the best move.");
}

} // namespace

std::string gameSummaryText(const Review& review, std::optional<Seat> resigned,
                            const PerSeat<Owner>& players) {
    // So early, the resignation is all there is to tell.
    if (resigned && std::ssize(review) < fewestRatedMoves)
        return resignationSentence(review, *resigned, players[*resigned]);
    const auto moment = keyMomentOf(review, resigned);
    if (!moment && !resigned) return tr("No one move or gem decided this game.");
    return paragraphOf({resigned ? resignationSentence(review, *resigned, players[*resigned]) : "",
                        moment ? keyMomentSentence(*moment, players[moment->loser]) : ""});
}

std::string retryText(const MoveVerdict& retry, const MoveVerdict& mistake) {
    const bool isFound = correctsMistake(retry, mistake);
    const double otherChance = isFound ? mistake.playedChance : mistake.bestChance;
    const int otherPoints = isFound ? mistake.playedPoints : mistake.bestPoints;
    // In a decided game the chances may not tell the two apart.
    const int pointsApart =
        isFound ? retry.playedPoints - otherPoints : otherPoints - retry.playedPoints;
    const bool byPoints = pointsApart > 0 && !(isFound ? mistake : retry).losesChance();
    return tr(retryMessage(isFound, byPoints), {{"points", withSign(retry.playedPoints)},
                                                {"otherPoints", withSign(otherPoints)},
                                                {"chance", asPercent(retry.playedChance)},
                                                {"otherChance", asPercent(otherChance)}});
}

} // namespace gemline
