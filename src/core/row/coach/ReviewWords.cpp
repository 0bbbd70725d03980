#include "core/row/coach/ReviewWords.hpp"

#include "core/row/coach/Wording.hpp"

#include <fmt/format.h>

#include <string_view>

namespace gemline {
namespace {

std::string_view keyMomentPattern(KeyMoment::Kind kind) {
    switch (kind) {
    case KeyMoment::Kind::TurningPoint:
        return "Move {move} was the turning point: it cut {owner} chance to win from {before} to "
               "{after}.";
    case KeyMoment::Kind::BiggestSlip:
        return "Move {move} was {owner} biggest slip: it cut the chance to win from {before} to "
               "{after}.";
    case KeyMoment::Kind::WorstGem: break;
    }
    return "The gem dealt for move {move} hurt most: it cut {owner} chance to win from {before} to "
           "{after}.";
}

std::string keyMomentSentence(const KeyMoment& moment, const PlayerName& loser) {
    return fmt::format(fmt::runtime(keyMomentPattern(moment.kind)),
                       fmt::arg("move", moment.move + 1), fmt::arg("owner", loser.possessive),
                       fmt::arg("before", asPercent(moment.chanceBefore)),
                       fmt::arg("after", asPercent(moment.chanceAfter)));
}

std::string resignationSentence(const Review& review, Seat seat, const PlayerName& name) {
    if (review.empty())
        return fmt::format("{name} resigned before the first move.",
                           fmt::arg("name", name.subject));
    return fmt::format("{name} resigned after move {move}, with the chance to win at {chance}.",
                       fmt::arg("name", name.subject), fmt::arg("move", review.size()),
                       fmt::arg("chance", asPercent(review.back().chanceOf(seat))));
}

std::string_view retryPattern(bool isFound, bool byPoints) {
    if (isFound) {
        return byPoints
                   ? "It is worth {points:+} in points, against {otherPoints:+} for the move "
                     "played."
                   : "Its chance to win is {chance}, against {otherChance} for the move played.";
    }
    return byPoints ? "It is worth {points:+} in points, against {otherPoints:+} for the best move."
                    : "Its chance to win is {chance}, against {otherChance} for the best move.";
}

} // namespace

std::string gameSummaryText(const Review& review, std::optional<Seat> resigned,
                            const PerSeat<PlayerName>& names) {
    // So early, the resignation is all there is to tell.
    if (resigned && std::ssize(review) < fewestRatedMoves)
        return resignationSentence(review, *resigned, names[*resigned]);
    const auto moment = keyMomentOf(review, resigned);
    if (!moment && !resigned) return "No one move or gem decided this game.";
    return paragraphOf({resigned ? resignationSentence(review, *resigned, names[*resigned]) : "",
                        moment ? keyMomentSentence(*moment, names[moment->loser]) : ""});
}

std::string retryText(const MoveVerdict& retry, const MoveVerdict& mistake) {
    const bool isFound = correctsMistake(retry, mistake);
    const double otherChance = isFound ? mistake.playedChance : mistake.bestChance;
    const int otherPoints = isFound ? mistake.playedPoints : mistake.bestPoints;
    // In a decided game the chances may not tell the two apart.
    const int pointsApart =
        isFound ? retry.playedPoints - otherPoints : otherPoints - retry.playedPoints;
    const bool byPoints = pointsApart > 0 && !(isFound ? mistake : retry).losesChance();
    return fmt::format(fmt::runtime(retryPattern(isFound, byPoints)),
                       fmt::arg("points", retry.playedPoints), fmt::arg("otherPoints", otherPoints),
                       fmt::arg("chance", asPercent(retry.playedChance)),
                       fmt::arg("otherChance", asPercent(otherChance)));
}

} // namespace gemline
