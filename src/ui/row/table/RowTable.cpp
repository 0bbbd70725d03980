#include "ui/row/table/RowTable.hpp"

#include "ui/draw/GemCanvas.hpp"
#include "ui/draw/Primitives.hpp"

namespace gemline::ui {
namespace {

int longestRowIn(const RowPosition& position) {
    return std::max(position.rows[Seat::One].size(), position.rows[Seat::Two].size());
}

} // namespace

RowTable::RowTable(Shell& shell, const RowPosition& position)
    : shell_(shell), position_(position),
      views_{{RowView(position, Seat::One), RowView(position, Seat::Two)}}, aim_(position),
      longestRow_(longestRowIn(position)) {}

std::optional<RowMove> RowTable::handle(Input input, const TablePlaces& places,
                                        const std::vector<Mark>& marks) {
    auto* pointer = std::get_if<Pointer>(&input);
    for (const Mark& mark : marks) {
        const Tray& tray = places.trays[mark.move.row];
        if (pointer != nullptr && !mark.gem &&
            tray.pinAt(real(mark.move.gap)).contains(pointer->at))
            pointer->at = tray.pointAt(real(mark.move.gap));
    }
    return aim_.handle(input, position_, places);
}

void RowTable::jumpTo(const RowPosition& position) {
    for (RowView& view : views_.values) view.jumpTo(position);
    longestRow_.jump(longestRowIn(position));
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
                           tray.pointAt(real(move.gap) + 0.5F) +
                               tray.pinSide() *
                                   (tray.axis() == Axis::Across ? tray.slot() * 0.6F : 64),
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
    constexpr float hover = 0.2F; // In slots.
    bool moved = effects_.advance(tick);
    for (const Seat seat : bothSeats) moved |= advanceRow(seat, tick, places.trays[seat]);
    const Tray& tray = places.trays[held_ ? held_->move.row : Seat::One];
    const Point offset = held_
                             ? tray.pointAt(real(held_->move.gap)) +
                                   tray.pinSide() * (tray.slot() * hover) - places.pedestal.centre()
                             : Point{};
    handX_.aim(offset.x);
    handY_.aim(offset.y);
    handSize_.aim(held_ ? 1.04F : 0.85F * places.pedestal.width / std::max(tray.slot(), 1.F));
    if (!isBursting()) longestRow_.aim(longestRowIn(position_));
    for (Eased* part : {&handX_, &handY_, &handSize_, &longestRow_})
        moved |= part->advance(tick.sliding());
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

void RowTable::drawAbove(Surface& surface, const TablePlaces& places,
                         const std::vector<Mark>& marks, const std::string& note) const {
    drawPins(surface, places, pinsOf(marks, note));
    if (showsHand_ && handSize_.value() > 0.5F) {
        // Over a gap it floats and is a little clear, so that it does not look placed already.
        const Ambience ambience = shell_.ambience();
        const float bob = held_ ? 3 * ambience.liveliness * std::sin(4 * ambience.seconds) : 0;
        const ScopedTransform ghostly(surface, {.opacity = held_ ? 0.78F : 1});
        const Point at = places.pedestal.centre() + Point{handX_.value(), handY_.value() + bob};
        const float size = places.trays[Seat::One].slot() * handSize_.value();
        drawGlow(surface, at, size * 1.9F, colourOf(position_.hand).faded(0.55F));
        GemCanvas canvas(surface, size);
        position_.hand.draw(canvas, at.x, at.y);
    }
    effects_.draw(surface);
}

std::vector<Pin> RowTable::pinsOf(const std::vector<Mark>& marks, const std::string& note) const {
    std::vector<Pin> pins;
    for (const auto& [move, words, colour, gem] : marks) {
        const bool hasMadeWay = held_ && held_->move.row == move.row;
        if (isBursting() || (hasMadeWay && std::abs(move.gap - held_->move.gap) <= 1)) continue;
        const float shift = hasMadeWay ? std::copysign(0.5F, real(move.gap - held_->move.gap)) : 0;
        pins.push_back({move.row, real(move.gap) + shift, words, colour, gem});
    }
    if (!held_) return pins;
    // Its colour is that of its sign, whoever's row that is good for.
    const Colour unlessZero = held_->scoreChange > 0 ? theme::good : theme::bad;
    // TRANSLATORS: On a small tag beside the finger: a dozen letters at most.
    const std::string words = note.empty() && aim_.awaitsSecondTap() ? tr("Tap again") : note;
    pins.push_back({held_->move.row, real(held_->move.gap),
                    factsOf({withSign(held_->scoreChange), words}),
                    held_->scoreChange == 0 ? theme::muted : unlessZero});
    return pins;
}

} // namespace gemline::ui
