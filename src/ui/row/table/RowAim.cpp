#include "ui/row/table/RowAim.hpp"

#include <utility>

namespace gemline::ui {
namespace {

/// Where the rows stand as columns, the two pairs of arrows change jobs.
Key transposed(Key key) {
    switch (key) {
    case Key::Up: return Key::Left;
    case Key::Down: return Key::Right;
    case Key::Left: return Key::Up;
    case Key::Right: return Key::Down;
    default: return key;
    }
}

bool aimsOrPlaces(KeyPress press) {
    return press.confirms() || press.arrow() || press.key == Key::Home || press.key == Key::End;
}

} // namespace

std::optional<RowMove> RowAim::handle(const Input& input, const RowPosition& position,
                                      const TablePlaces& places) {
    if (const auto* pointer = std::get_if<Pointer>(&input)) {
        const auto before = move(position, places);
        usesKeyboard_ = false;
        isTouch_ = pointer->isTouch;
        pointer_ =
            pointer->action == Pointer::Action::Leave ? std::nullopt : std::optional(pointer->at);
        const auto aimed = move(position, places);
        if (pointer->action == Pointer::Action::Press) beganOnARow_ = aimed.has_value();
        return placesGem(*pointer, aimed && aimed == before, places) ? aimed : std::nullopt;
    }
    const auto* press = std::get_if<KeyPress>(&input);
    if (press == nullptr || !aimsOrPlaces(*press)) return std::nullopt;
    setCursor(move(position, places).value_or(cursor_));
    steer(*press, position, places.trays[Seat::One].axis());
    return press->confirms() ? std::optional(cursor_) : std::nullopt;
}

std::optional<RowMove> RowAim::move(const RowPosition& position, const TablePlaces& places) const {
    if (usesKeyboard_) return cursor_;
    for (const Seat seat : bothSeats) {
        const Tray& tray = places.trays[seat];
        if (!pointer_ || !tray.reach().contains(*pointer_)) continue;
        return RowMove{seat, tray.nearestGap(*pointer_, position.rows[seat].size())};
    }
    return std::nullopt;
}

void RowAim::setCursor(RowMove move) {
    cursor_ = move;
    pointer_.reset();
    usesKeyboard_ = true;
}

/// By a click, or by letting go of the gem that was dragged from its pedestal.
bool RowAim::placesGem(Pointer pointer, bool wasAimedThere, const TablePlaces& places) {
    if (pointer.action == Pointer::Action::Press)
        placesOnRelease_ = places.pedestal.contains(pointer.at);
    if (pointer.isTouch) return fingerPlacesGem(pointer, wasAimedThere);
    if (pointer.action == Pointer::Action::Release) return std::exchange(placesOnRelease_, false);
    return pointer.action == Pointer::Action::Press && !placesOnRelease_ && !pointer.isSecond;
}

bool RowAim::fingerPlacesGem(Pointer finger, bool wasAimedThere) {
    constexpr float wobble = 12;
    if (finger.action == Pointer::Action::Press) {
        placesOnRelease_ |= wasAimedThere;
        pressedAt_ = finger.at;
    }
    // A slide that began off the rows was meant for something else.
    placesOnRelease_ |= beganOnARow_ && (finger.at - pressedAt_).length() > wobble;
    return finger.action == Pointer::Action::Release && std::exchange(placesOnRelease_, false);
}

void RowAim::steer(KeyPress press, const RowPosition& position, Axis axis) {
    switch (axis == Axis::Across ? press.key : transposed(press.key)) {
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
