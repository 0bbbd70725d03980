#include "ui/versus/VersusView.hpp"

#include "ui/draw/Tiles.hpp"
#include "ui/players/PlayerWidgets.hpp"

#include <utility>

namespace gemline::ui {

std::string scoreIdOf(Seat seat) {
    return "score." + std::string(nameOf(seat));
}

VersusView::VersusView(Shell& shell, const Controls& controls, const VersusPosition& position)
    : shell_(&shell), controls_(&controls),
      board_(shell, controls, position.grid.board, WavePoints::Hidden), seen_(position) {
    for (const Seat seat : bothSeats) counters_[seat] = {position.scores[seat]};
}

void VersusView::show(const VersusTurn& turn, const VersusPosition& after) {
    board_.show(turn.grid);
    queued_.push_back({turn.grid.swap.to(), turn.isFree, after});
}

void VersusView::jumpTo(const VersusPosition& position) {
    board_.deselect();
    board_.jumpTo(position.grid.board);
    queued_.clear();
    seen_ = position;
    for (const Seat seat : bothSeats) counters_[seat] = {position.scores[seat]};
}

bool VersusView::advance(Tick tick) {
    bool changed = board_.advance(tick, [this](const Phase& phase) { begin(phase); });
    for (const Seat seat : bothSeats) changed |= advance(counters_[seat], tick);
    return changed;
}

bool VersusView::advance(Counter& counter, Tick tick) {
    const bool wasMoving = counter.bump > 0 || !counter.flying.empty();
    counter.bump = std::max(counter.bump - 4 * tick.sliding(), 0.F);
    for (float& seconds : counter.flying) seconds -= tick.sliding();
    const auto arrived = std::erase_if(counter.flying, [](float seconds) { return seconds <= 0; });
    counter.score += static_cast<int>(arrived);
    if (arrived > 0 && !tick.reducedMotion) counter.bump = 1;
    return wasMoving;
}

void VersusView::begin(const Phase& phase) {
    if (queued_.empty()) return;
    if (phase.kind == Phase::Kind::EndOfTurn) return endMove();
    if (phase.kind != Phase::Kind::Clear) return;
    collect(phase.wave);
    if (phase.wave.created.empty() || !std::exchange(queued_.front().owesPraise, false)) return;
    board_.showBanner(tr("Free move!"), theme::headline.in(theme::good));
    shell_->sound({Sound::Award});
}

void VersusView::collect(const Wave& wave) {
    for (const auto& [cell, tile] : wave.cleared) {
        if (tile.isGem()) flyPoint(cell, {tile.letter, tile.special});
        if (tile.terrain != Terrain::None) flyPoint(cell, sampleOf(tile.terrain));
    }
    for (const auto& [cell, floor] : wave.melted) flyPoint(cell, sampleOf(floor));
}

void VersusView::flyPoint(Cell from, Tile tile) {
    const BoardGeometry board = board_.geometry();
    counters_[seen_.mover].flying.push_back(Effects::flightSeconds);
    board_.effects().fly(board.pointAt(placeOf(from)),
                         placeAmong(*controls_, scoreIdOf(seen_.mover)).centre(),
                         [tile, size = 0.8F * board.cell](Surface& surface, Point at, float scale) {
                             drawTile(surface, tile, {at, size * scale});
                         });
}

void VersusView::endMove() {
    const Point place = board_.geometry().pointAt(placeOf(queued_.front().cell));
    const VersusPosition before = std::exchange(seen_, std::move(queued_.front().after));
    queued_.pop_front();
    const int points = seen_.scores[before.mover] - before.scores[before.mover];
    board_.effects().floatText(withSign(points), place, theme::title.in(colourOf(before.mover)));
}

} // namespace gemline::ui
