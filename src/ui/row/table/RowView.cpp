#include "ui/row/table/RowView.hpp"

#include "ui/draw/GemCanvas.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/row/table/Blocks.hpp"

#include <iterator>
#include <numeric>

namespace gemline::ui {
namespace {

constexpr float fuseSeconds = 0.45F;

/// The indices, in the row with the piece put in, of all that the turn blows up.
std::vector<int> clearedBy(const RowTurn& turn, int gemsBefore) {
    std::vector<int> left(static_cast<std::size_t>(gemsBefore) + 1);
    std::iota(left.begin(), left.end(), 0);
    std::vector<int> hits;
    for (const Burst& burst : turn.bursts) {
        const auto first = left.begin() + burst.first;
        hits.insert(hits.end(), first, first + burst.count);
        left.erase(first, first + burst.count);
    }
    return hits;
}

} // namespace

RowView::RowView(const RowPosition& position, Seat seat) : seat_(seat) {
    jumpTo(position);
    score_.jump(position.scores[seat]);
}

void RowView::jumpTo(const RowPosition& position) {
    rules_ = position.rules;
    gems_ = position.rows[seat_];
    preview_.reset();
    newest_.reset();
    bursts_.clear();
    places_.clear();
    for (int index = 0; index < gems_.size(); ++index) places_.emplace_back(targetOf(index));
}

Cue RowView::show(const RowTurn& turn, Effects& effects, const Tray& tray) {
    const int wedge = turn.move.gap;
    const bool isInsideBlock = wedge < gems_.size() && blockAround(gems_, wedge).first < wedge;
    preview_.reset();
    gems_.insertBefore(turn.piece, turn.move.gap);
    places_.insert(places_.begin() + turn.move.gap, Eased(turn.move.gap));
    bursts_.assign(turn.bursts.begin(), turn.bursts.end());
    newest_ = bursts_.empty() ? std::optional(turn.move.gap) : std::nullopt;
    untilBurst_ = fuseSeconds;

    const Colour colour = colourOf(turn.piece);
    effects.ring(tray.pointAt(real(wedge) + 0.5F), tray.slot() * 2, colour);
    if (isBursting()) return {Sound::Swap};
    if (const Block block = blockAround(gems_, wedge); block.count > 1) {
        const Cue chime = showGrowth(block, colour, effects, tray);
        if (turn.piece.getPower() == GemPower::Wild) return {Sound::Prism};
        return turn.piece.getPower() == GemPower::Booster ? Cue{Sound::Star} : chime;
    }
    return isInsideBlock ? showSplit(wedge, effects, tray) : Cue{Sound::Swap};
}

/// The longer the block, the higher it rings.
Cue RowView::showGrowth(const Block& block, Colour colour, Effects& effects, const Tray& tray) {
    if (effects.takeFlash())
        effects.beam(tray.pointAt(real(block.first)), tray.pointAt(real(block.first + block.count)),
                     tray.slot() * 2.2F, colour);
    for (int index = block.first; index < block.first + block.count; ++index) {
        effects.sparks(tray.pointAt(real(index) + 0.5F), tray.slot() * 1.2F, colour, 5);
    }
    return {Sound::Match, std::min(2 * (block.count - 2), highestStep)};
}

/// The two halves recoil from the wedge.
Cue RowView::showSplit(int wedge, Effects& effects, const Tray& tray) {
    const Colour colour = colourOf(*std::next(gems_.begin(), wedge + 1));
    for (const float place : {real(wedge), real(wedge + 1)})
        effects.shatter(tray.pointAt(place), tray.slot() * 1.3F, colour, 9);
    effects.smoke(tray.pointAt(real(wedge) + 0.5F), tray.slot() * 2.4F, theme::white.faded(0.5F));
    effects.shake(5);
    for (int index = blockAround(gems_, wedge - 1).first; index < wedge; ++index)
        places_.at(static_cast<std::size_t>(index)).jump(index + 0.05);
    for (int index = wedge + 1; index < gems_.size(); ++index)
        places_.at(static_cast<std::size_t>(index)).jump(index + 0.95);
    return {Sound::Crack};
}

std::optional<Burst> RowView::takeBurst(Effects& effects, const Tray& tray) {
    if (!isBursting() || untilBurst_ > 0) return std::nullopt;
    const Burst burst = bursts_.front();
    bursts_.pop_front();
    untilBurst_ = fuseSeconds;
    for (int i = 0; i < burst.count; ++i) {
        const Gem gem = gems_.removeAt(burst.first);
        const Point centre = tray.pointAt(real(burst.first + i) + 0.5F);
        effects.shatter(centre, tray.slot() * 1.3F, colourOf(gem), 10);
        if (gem.getPower() != GemPower::Bomb) continue;
        effects.shake(7);
        if (effects.takeFlash()) effects.shockwave(centre, tray.slot() * 4.5F, theme::fire);
    }
    places_.erase(places_.begin() + burst.first, places_.begin() + burst.first + burst.count);
    return burst;
}

bool RowView::advance(Tick tick, int finalScore) {
    untilBurst_ -= isBursting() ? tick.paced : 0;
    if (!isBursting()) score_.aim(finalScore);
    bool moved = score_.advance(tick.sliding()) || isBursting();
    int index = 0;
    for (Eased& place : places_) {
        place.aim(targetOf(index++));
        moved |= place.advance(tick.sliding());
    }
    return moved;
}

void RowView::draw(Surface& surface, const Tray& tray) const {
    // With a gap open, the blocks are those that the move would make.
    GemList row = gems_;
    if (preview_) row.insertBefore(preview_->piece, preview_->move.gap);
    tray.draw(surface, seat_, row.size());
    if (std::ranges::count(row, GemPower::Bomb, &Gem::getPower) == 0)
        drawBlocks(surface, tray, row, rules_, preview_ ? -0.5F : 0);
    const auto xOf = [&](int index) {
        return along(tray.axis(), tray.pointAt(places_[static_cast<std::size_t>(index)].value()));
    };
    if (newest_)
        drawGlow(surface, tray.pointAt(places_[static_cast<std::size_t>(*newest_)].value()),
                 tray.slot() * 1.9F, theme::white.faded(0.6F));
    GemCanvas canvas(surface, tray.slot() * 1.04F, xOf, tray.axis());
    gems_.draw(canvas, tray.axis() == Axis::Across ? tray.rect.centre().y : tray.rect.centre().x);
    if (preview_) drawPreview(surface, tray, *preview_);
}

float RowView::targetOf(int index) const {
    if (!preview_) return real(index) + 0.5F;
    return real(index < preview_->move.gap ? index : index + 1);
}

void RowView::drawPreview(Surface& surface, const Tray& tray, const RowTurn& turn) const {
    const auto squareAt = [&](int place) {
        return tray.spanAt(real(place), tray.slot() - 2, tray.slot() + 4);
    };
    surface.fill(squareAt(turn.move.gap), 9, {theme::focus.faded(0.14F)});
    surface.outline(squareAt(turn.move.gap), 9, 2, theme::focus);
    const Colour blast = rules_.scoresRuns() ? theme::gold : theme::bad;
    for (const int index : clearedBy(turn, gems_.size())) {
        surface.fill(squareAt(index), 9, {blast.faded(0.2F)});
        surface.outline(squareAt(index), 9, 2, blast);
    }
}

} // namespace gemline::ui
