#include "core/standing/SeenGems.hpp"

#include "core/grid/session/BoardSources.hpp"
#include "core/grid/session/Puzzles.hpp"
#include "core/save/GameRecords.hpp"

namespace gemline {

Records recordOfSeeing(const GridSession& game) {
    if (game.source() == BoardSource::PuzzleBook && game.puzzle <= lessonPuzzles) return {};
    return {.helped = {dealOf(game)}};
}

std::optional<Prize> costOfWatching(const GridSession& challenge, const Records& records,
                                    const Standing& standing) {
    if (records.helped.contains(dealOf(challenge))) return std::nullopt;
    return costOfHelp(anotherLike(challenge), HelpKind::Hint, records, standing);
}

bool playingCostsDailyGold(const GridSession& challenge, const Records& records,
                           const Standing& standing) {
    const auto prize = costOfWatching(challenge, records, standing);
    return prize && std::holds_alternative<DailyGold>(*prize);
}

} // namespace gemline
