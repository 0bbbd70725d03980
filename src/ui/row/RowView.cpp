#include "ui/row/RowView.hpp"

#include "ui/draw/GemCanvas.hpp"
#include "ui/draw/Motifs.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Typeset.hpp"

#include <fmt/format.h>

#include <iterator>
#include <numeric>

namespace gemline::ui {
namespace {

constexpr float fuseSeconds = 0.45F;

Colour colourOfBlock(const GemList& row, const Block& block) {
    const auto first = std::next(row.begin(), block.first);
    const auto last = std::next(first, block.count);
    const auto coloured =
        std::find_if(first, last, [](const Gem& gem) { return gem.getPower() != GemPower::Wild; });
    return colourOf(coloured != last ? *coloured : *first);
}

/// The indices, in the row with the piece put in, of all that the turn blows up.
std::vector<int> doomedBy(const RowTurn& turn, int gemsBefore) {
    std::vector<int> left(static_cast<std::size_t>(gemsBefore) + 1);
    std::iota(left.begin(), left.end(), 0);
    std::vector<int> doomed;
    for (const Burst& burst : turn.bursts) {
        const auto first = left.begin() + burst.first;
        doomed.insert(doomed.end(), first, first + burst.count);
        left.erase(first, first + burst.count);
    }
    return doomed;
}

} // namespace

RowView::RowView(const RowPosition& position, Seat seat) : seat_(seat), rules_(position.rules) {
    jumpTo(position);
    score_.jump(position.scores[seat]);
}

void RowView::jumpTo(const RowPosition& position) {
    gems_ = position.rows[seat_];
    preview_.reset();
    newest_.reset();
    bursts_.clear();
    places_.clear();
    for (int index = 0; index < gems_.size(); ++index) places_.emplace_back(targetOf(index));
}

void RowView::show(const RowTurn& turn) {
    preview_.reset();
    gems_.insertBefore(turn.piece, turn.move.gap);
    places_.insert(places_.begin() + turn.move.gap, Eased(turn.move.gap));
    bursts_.assign(turn.bursts.begin(), turn.bursts.end());
    newest_ = bursts_.empty() ? std::optional(turn.move.gap) : std::nullopt;
    fuse_ = fuseSeconds;
}

std::optional<Burst> RowView::takeBurst(Effects& effects, const Tray& tray) {
    if (!isBursting() || fuse_ > 0) return std::nullopt;
    const Burst burst = bursts_.front();
    bursts_.pop_front();
    fuse_ = fuseSeconds;
    for (int i = 0; i < burst.count; ++i) {
        const Gem gem = gems_.removeAt(burst.first);
        const Point centre = tray.pointAt(real(burst.first + i) + 0.5F);
        effects.shatter(centre, tray.slot() * 1.3F, colourOf(gem), 10);
        if (gem.getPower() == GemPower::Bomb)
            effects.shockwave(centre, tray.slot() * 4.5F, theme::fire);
    }
    places_.erase(places_.begin() + burst.first, places_.begin() + burst.first + burst.count);
    return burst;
}

bool RowView::advance(Tick tick, int finalScore) {
    fuse_ -= isBursting() ? tick.paced : 0;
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
    tray.draw(surface, gems_.size() + (preview_ ? 1 : 0));
    const auto xOf = [&](int index) {
        return tray.pointAt(places_[static_cast<std::size_t>(index)].value()).x;
    };
    const float y = tray.rect.centre().y;
    if (newest_)
        drawGlow(surface, {xOf(*newest_), y}, tray.slot() * 1.9F, theme::white.faded(0.6F));
    drawBlocks(surface, tray);
    GemCanvas canvas(surface, tray.slot() * 1.06F, xOf);
    gems_.draw(canvas, y);
    if (preview_) drawPreview(surface, tray, *preview_);
}

float RowView::targetOf(int index) const {
    if (!preview_) return real(index) + 0.5F;
    return real(index < preview_->move.gap ? index : index + 1);
}

/// With a gap open, these are the blocks that the move would make.
void RowView::drawBlocks(Surface& surface, const Tray& tray) const {
    GemList row = gems_;
    if (preview_) row.insertBefore(preview_->piece, preview_->move.gap);
    if (std::ranges::find(row, GemPower::Bomb, &Gem::getPower) != row.end()) return;
    forEachBlock(row, [&](const Block& block) {
        const float left = tray.pointAt(real(block.first) - (preview_ ? 0.5F : 0)).x;
        Rect under{left, tray.rect.bottom() + 4, real(block.count) * tray.slot(), 40};
        surface.fill(under.cutTop(4, 2).inset(3, 0), 2, {colourOfBlock(row, block)});
        const std::string size = rules_.scoresRuns()
                                     ? fmt::format("{}/{}", block.count, rules_.runLength)
                                     : fmt::format("×{}", block.multiplier);
        const Colour ink = rules_.scoresRuns() ? theme::muted : theme::white;
        drawLabel(surface, size, under.cutTop(16), theme::small.centred());
        drawLabel(surface, grouped(static_cast<std::int64_t>(block.total())), under.cutTop(17),
                  theme::strong.in(ink).centred());
    });
}

void RowView::drawPreview(Surface& surface, const Tray& tray, const RowTurn& turn) const {
    const auto squareAt = [&](int place) {
        return Rect::around(tray.pointAt(real(place)), tray.slot() - 2, tray.slot() + 4);
    };
    surface.fill(squareAt(turn.move.gap), 9, {theme::focus.faded(0.14F)});
    surface.outline(squareAt(turn.move.gap), 9, 2, theme::focus);
    const Colour blast = rules_.scoresRuns() ? theme::gold : theme::bad;
    for (const int index : doomedBy(turn, gems_.size())) {
        surface.fill(squareAt(index), 9, {blast.faded(0.2F)});
        surface.outline(squareAt(index), 9, 2, blast);
    }
}

} // namespace gemline::ui
