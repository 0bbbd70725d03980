#include "ui/row/table/RowTable.hpp"

#include "ui/draw/GemCanvas.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"

namespace gemline::ui {

RowTable::RowTable(Shell& shell, const RowPosition& position)
    : shell_(shell), position_(position),
      views_{{RowView(position, Seat::One), RowView(position, Seat::Two)}}, aim_(position) {}

void RowTable::jumpTo(const RowPosition& position) {
    for (RowView& view : views_.values) view.jumpTo(position);
    takeUp(position);
}

void RowTable::show(RowMove move, const RowPosition& next, const TablePlaces& places) {
    for (RowView& view : views_.values) {
        if (view.isBursting()) view.jumpTo(position_);
        view.forgetNewest();
    }
    const RowTurn turn = position_.preview(move);
    const Tray& tray = places.trays[move.row];
    shell_.sound(views_[move.row].show(turn, effects_, tray));
    if (turn.bursts.empty() && turn.scoreChange != 0) {
        const TextStyle style =
            std::abs(turn.scoreChange) > turn.piece.getPoints() ? theme::title : theme::figure;
        effects_.floatText(withSign(turn.scoreChange),
                           tray.pointAt(real(move.gap) + 0.5F) - Point{0, tray.slot() * 0.6F},
                           style.in(turn.scoreChange > 0 ? theme::gold : theme::bad));
    }
    takeUp(next);
    handSize_.jump(0);
}

void RowTable::takeUp(const RowPosition& position) {
    position_ = position;
    aim_.startTurn(position);
    held_.reset();
    handX_.jump(0);
    handY_.jump(0);
    chain_ = 0;
    showsHand_ = !position.isOver();
}

void RowTable::hold(std::optional<RowMove> move) {
    const bool canHold = move && showsHand_ && !isBursting() && position_.isLegal(*move);
    held_ = canHold ? std::optional(position_.preview(*move)) : std::nullopt;
}

bool RowTable::advance(Tick tick, const TablePlaces& places) {
    constexpr float hover = 11;
    bool moved = effects_.advance(tick);
    for (const Seat seat : bothSeats) moved |= advanceRow(seat, tick, places.trays[seat]);
    const Point offset =
        held_ ? places.trays[held_->move.row].pointAt(real(held_->move.gap)) - places.pedestal
              : Point{};
    handX_.aim(offset.x);
    handY_.aim(held_ ? offset.y - hover : 0);
    handSize_.aim(held_ ? 1.04 : 1.3);
    for (Eased* part : {&handX_, &handY_, &handSize_}) moved |= part->advance(tick.sliding());
    return moved;
}

bool RowTable::advanceRow(Seat seat, Tick tick, const Tray& tray) {
    RowView& view = views_[seat];
    const auto burst = view.takeBurst(effects_, tray);
    if (burst)
        shell_.sound(position_.rules.scoresRuns() ? Cue{Sound::Match, 2 * chain_++}
                                                  : Cue{Sound::Flame});
    if (burst && burst->points > 0) {
        effects_.floatText(withSign(burst->points),
                           tray.pointAt(real(burst->first) + real(burst->count) / 2),
                           theme::title.in(theme::gold));
    }
    view.preview(held_ && held_->move.row == seat ? held_ : std::nullopt);
    return view.advance(tick, position_.scores[seat]) || burst;
}

void RowTable::drawRows(Surface& surface, const TablePlaces& places) const {
    const ScopedTransform shaken(surface, {.offset = effects_.shakeOffset()});
    for (const Seat seat : bothSeats) views_[seat].draw(surface, places.trays[seat]);
}

void RowTable::drawAbove(Surface& surface, const TablePlaces& places) const {
    if (showsHand_ && handSize_.value() > 0.5F) {
        // Over a gap it floats and is a little clear, so that it does not look placed already.
        const Ambience ambience = shell_.ambience();
        const float bob = held_ ? 3 * ambience.liveliness * std::sin(4 * ambience.seconds) : 0;
        const ScopedTransform ghostly(surface, {.opacity = held_ ? 0.78F : 1});
        const Point at = places.pedestal + Point{handX_.value(), handY_.value() + bob};
        const float size = places.trays[Seat::One].slot() * handSize_.value();
        drawGlow(surface, at, size * 1.9F, colourOf(position_.hand).faded(0.55F));
        GemCanvas canvas(surface, size);
        position_.hand.draw(canvas, at.x, at.y);
    }
    effects_.draw(surface);
}

void RowTable::drawForecast(Surface& surface, const TablePlaces& places,
                            std::string_view more) const {
    if (!held_) return;
    const int gain = held_->move.row == position_.mover ? held_->scoreChange : -held_->scoreChange;
    const Colour unlessZero = gain > 0 ? theme::good : theme::bad;
    const std::string words =
        withSign(held_->scoreChange) + (more.empty() ? "" : " · ") + std::string(more);
    places.trays[held_->move.row].drawPin(surface, real(held_->move.gap), words,
                                          gain == 0 ? theme::muted : unlessZero);
}

void RowTable::drawMark(Surface& surface, const TablePlaces& places, RowMove move,
                        std::string_view words, Colour colour, float lean) const {
    float place = real(move.gap);
    if (held_ && held_->move.row == move.row) {
        if (std::abs(move.gap - held_->move.gap) <= 1) return;
        place += move.gap < held_->move.gap ? -0.5F : 0.5F; // The gems have made way.
    }
    if (!isBursting()) places.trays[move.row].drawPin(surface, place, words, colour, lean);
}

void RowTable::drawMistake(Surface& surface, const TablePlaces& places, RowMove played,
                           RowMove better) const {
    const int apart = better.gap - played.gap;
    const float lean = better.row == played.row && std::abs(apart) == 1 ? 0.25F * real(apart) : 0;
    drawMark(surface, places, played, "Played", theme::bad, -lean);
    drawMark(surface, places, better, "Better", theme::good, lean);
}

} // namespace gemline::ui
