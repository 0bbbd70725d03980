#include "ui/row/table/RowAim.hpp"

#include <utility>

namespace gemline::ui {
namespace {

bool aimsOrPlaces(KeyPress press) {
    return press.confirms() || press.arrow() || press.key == Key::Home || press.key == Key::End;
}

} // namespace

std::optional<RowMove> RowAim::handle(const Input& input, const RowPosition& position,
                                      const TablePlaces& places) {
    if (const auto* pointer = std::get_if<Pointer>(&input)) {
        usesKeyboard_ = false;
        pointer_ =
            pointer->action == Pointer::Action::Leave ? std::nullopt : std::optional(pointer->at);
        return placesGem(*pointer, places) ? move(position, places) : std::nullopt;
    }
    const auto* press = std::get_if<KeyPress>(&input);
    if (press == nullptr || !aimsOrPlaces(*press)) return std::nullopt;
    setCursor(move(position, places).value_or(cursor_));
    steer(*press, position);
    return press->confirms() ? std::optional(cursor_) : std::nullopt;
}

std::optional<RowMove> RowAim::move(const RowPosition& position, const TablePlaces& places) const {
    if (usesKeyboard_) return cursor_;
    for (const Seat seat : bothSeats) {
        constexpr float slack = 14;
        const Tray& tray = places.trays[seat];
        if (!pointer_ || !tray.rect.inset(0, -slack).contains(*pointer_)) continue;
        return RowMove{seat, tray.nearestGap(pointer_->x, position.rows[seat].size())};
    }
    return std::nullopt;
}

void RowAim::setCursor(RowMove move) {
    cursor_ = move;
    pointer_.reset();
    usesKeyboard_ = true;
}

/// By a click, or by letting go of the gem that was dragged from its pedestal.
bool RowAim::placesGem(Pointer pointer, const TablePlaces& places) {
    if (pointer.action == Pointer::Action::Release) return std::exchange(isDragging_, false);
    if (pointer.action != Pointer::Action::Press) return false;
    isDragging_ = (pointer.at - places.pedestal).length() < places.trays[Seat::One].slot() * 0.75F;
    return !isDragging_ && !pointer.isSecond;
}

void RowAim::steer(KeyPress press, const RowPosition& position) {
    switch (press.key) {
    case Key::Up: cursor_.row = Seat::One; break;
    case Key::Down: cursor_.row = Seat::Two; break;
    case Key::Left: --cursor_.gap; break;
    case Key::Right: ++cursor_.gap; break;
    case Key::Home: cursor_.gap = 0; break;
    case Key::End: cursor_.gap = rowSlots; break;
    default: break;
    }
    cursor_.gap = std::clamp(cursor_.gap, 0, position.rows[cursor_.row].size());
}

} // namespace gemline::ui
