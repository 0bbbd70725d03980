#include "ui/row/coach/Analysis.hpp"

#include "ui/row/Characters.hpp"

namespace gemline::ui {

Analysis::Analysis(Shell& shell, const RowSession& game) : shell_(shell) {
    job_.start([history = game.history] { return reviewOf(history); });
}

bool Analysis::arrives(const RowSession& game) {
    auto review = job_.take();
    if (!review) return false;
    review_ = std::move(*review);
    const auto human = loneHuman(game);
    if (const auto accuracy = human ? accuracyOf(review_, *human) : std::nullopt) {
        shell_.data().changeRecords(
            [&](Records& records) { records.noteAccuracy(game, *accuracy); });
    }
    return true;
}

std::vector<std::size_t> mistakesIn(const Review& review) {
    std::vector<std::size_t> marked = costliestMoves(review, Seat::One);
    for (const std::size_t move : costliestMoves(review, Seat::Two)) marked.push_back(move);
    std::ranges::sort(marked);
    return marked;
}

} // namespace gemline::ui
