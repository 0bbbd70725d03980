#include "ui/duel/Reviews.hpp"

#include "core/util/Overloaded.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace gemline::ui {

Destination reviewScreenFor(AnyDuel game, std::optional<std::size_t> move) {
    return std::visit(Overloaded{[move](RowSession& row) -> Destination {
                                     return to::Review{std::move(row), move};
                                 },
                                 [move](VersusSession& versus) -> Destination {
                                     return to::VersusReview{std::move(versus), move};
                                 }},
                      game);
}

bool hasReview(const DuelRecord& record) {
    return record.transcript && !record.transcript->moves.empty();
}

void openReview(Shell& shell, const DuelRecord& record, std::optional<std::size_t> move) {
    auto game = hasReview(record) ? replayOf(record) : std::nullopt;
    if (!game) return shell.notify(tr("The moves of this game do not lead to its result."));
    shell.go(reviewScreenFor(std::move(*game), move));
}

std::optional<Action> backToReview(Shell& shell, const Duel& game) {
    if (!game.playedOnFrom) return std::nullopt;
    const auto move = static_cast<std::size_t>(game.playedOnFrom->move);
    const auto duels = std::views::reverse(shell.profile().records().duels);
    const auto origin = std::ranges::find_if(duels, [&](const DuelRecord& any) {
        return any.id == game.playedOnFrom->game && any.transcript &&
               move < any.transcript->moves.size();
    });
    if (origin == duels.end()) return std::nullopt;
    return Action{"backToReview", tr("Back to the review"), "",
                  [&shell, record = *origin, move] { openReview(shell, record, move); }};
}

} // namespace gemline::ui
