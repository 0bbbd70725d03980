#include "words/ShareText.hpp"

#include "words/Labels.hpp"

#include <fmt/format.h>

#include <cmath>

namespace gemline {
namespace {

std::string scoreLine(const ScoreRecord& attempt) {
    if (attempt.par <= 0) return trn("{count} point", "{count} points", attempt.score);
    const double share = static_cast<double>(attempt.score) / static_cast<double>(attempt.par);
    return trn("{count} point, {percent} of par", "{count} points, {percent} of par", attempt.score,
               {{"percent", percentage(static_cast<int>(std::lround(100 * share)))}});
}

} // namespace

std::string shareText(const DailyStanding& daily, Date day) {
    constexpr auto emoji = std::to_array<Named<Medal>>(
        {{Medal::None, "💎"}, {Medal::Bronze, "🥉"}, {Medal::Silver, "🥈"}, {Medal::Gold, "🥇"}});
    const ScoreRecord& attempt = *daily.attemptOn(day);
    // Friends in any country compare it, so the date is the international one.
    std::string text =
        fmt::format("{}\n{} {}", tr("Gemline Daily {date}", {{"date", day.toString()}}),
                    lookUp(emoji, daily.medalOn(day)), scoreLine(attempt));
    if (attempt.assisted) text += fmt::format(" ({})", assistedMark(true));
    if (attempt.feats.bestMove > 0) {
        text += '\n' +
                tr("Best move {points}, longest cascade {waves}",
                   {{"points", attempt.feats.bestMove}, {"waves", attempt.feats.longestCascade}});
    }
    if (const int days = daily.streakEndingOn(day); days > 1) text += "\n🔥 " + streakOf(days);
    return text;
}

std::string reasonFor(ChallengeRefusal refusal) {
    using enum ChallengeRefusal;
    constexpr auto reasons = std::to_array<Entry<ChallengeRefusal, Message>>(
        {{Unfinished, msg("Only a finished game can be sent as a challenge.")},
         {NoMoves, msg("A game with no moves cannot be sent as a challenge.")},
         {TooLong, msg("This game is too long for a code.")}});
    return tr(lookUp(reasons, refusal));
}

} // namespace gemline
