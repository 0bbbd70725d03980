#include "ui/grid/board/GemPicker.hpp"

#include <utility>

namespace gemline::ui {
namespace {

constexpr float dragDistance = 0.4F; // In cells.

Direction mainDirectionOf(Point offset) {
    if (std::abs(offset.x) > std::abs(offset.y))
        return offset.x < 0 ? Direction::Left : Direction::Right;
    return offset.y < 0 ? Direction::Up : Direction::Down;
}

/// Diagonal neighbours, at 1.41, are not.
bool lookAdjacent(const Pose& one, const Pose& other) {
    return one.id != other.id && (one.place - other.place).length() < 1.2F;
}

} // namespace

std::optional<Attempt> GemPicker::handle(const Input& input, const BoardGeometry& geometry) {
    if (const auto* pointer = std::get_if<Pointer>(&input))
        return handlePointer(*pointer, geometry);
    if (const auto* press = std::get_if<KeyPress>(&input)) return handleKey(*press, geometry);
    if (std::holds_alternative<FocusLost>(input)) dragStart_.reset();
    return std::nullopt;
}

void GemPicker::deselect() {
    selected_.reset();
    dragStart_.reset();
    tapped_.reset();
    dragged_ = {};
}

std::optional<Pose> GemPicker::selected() const {
    return selected_ ? timeline_->poseOf(*selected_) : std::nullopt;
}

std::optional<Pull> GemPicker::pull() const {
    const auto gem = selected();
    if (!gem || !dragStart_ || !gem->tile.canMove()) return std::nullopt;
    const Point way = vectorOf(mainDirectionOf(dragged_));
    const auto other = timeline_->poseAt(gem->place + way);
    if (!other || !other->tile.canMove()) return std::nullopt;
    const float along = dragged_.x * way.x + dragged_.y * way.y;
    return Pull{other->id, way * std::min(along, dragDistance)};
}

std::optional<Cell> GemPicker::pointedCell() const {
    return usesKeyboard_ || (isPointing_ && isHovering_) ? std::optional(cursor_) : std::nullopt;
}

std::optional<Attempt> GemPicker::handlePointer(Pointer pointer, const BoardGeometry& geometry) {
    using Action = Pointer::Action;
    const Point place = geometry.placeAt(pointer.at);
    isPointing_ = pointer.action != Action::Leave && geometry.rect.contains(pointer.at);
    if (isPointing_) {
        cursor_ = geometry.nearestCell(place);
        usesKeyboard_ = false;
    }
    isHovering_ = !pointer.isTouch;
    if (pointer.action == Action::Leave && pointer.isTouch) deselect();
    if (pointer.action == Action::Leave) return std::nullopt;
    if (pointer.action == Action::Release) return release(place);
    if (pointer.action == Action::Press) return press(pointer, place);
    if (!pointer.isTouch) return drag(place);
    if (dragStart_) dragged_ = place - *dragStart_;
    return std::nullopt;
}

std::optional<Attempt> GemPicker::press(Pointer pointer, Point place) {
    if (!isPointing_) deselect();
    const auto attempt = isPointing_ ? pick(place, pointer.isSecond) : std::nullopt;
    if (!pointer.isTouch) return attempt;
    tapped_ = attempt;
    return std::nullopt;
}

std::optional<Attempt> GemPicker::release(Point place) {
    const auto attempt = tapped_ ? std::exchange(tapped_, std::nullopt) : drag(place);
    if (dragStart_ && releaseDeselects_) deselect();
    dragStart_.reset();
    return attempt;
}

std::optional<Attempt> GemPicker::handleKey(KeyPress key, const BoardGeometry& geometry) {
    const auto arrow = key.arrow();
    if (!arrow && !key.confirms()) return std::nullopt;
    usesKeyboard_ = true;
    dragStart_.reset();
    const auto under = timeline_->poseAt(placeOf(cursor_));
    if (!arrow && selected()) {
        deselect();
    } else if (under && (!arrow || (key.shift && !selected()))) {
        selected_ = under->id;
    }
    if (!arrow) return std::nullopt;

    if (const auto gem = selected()) cursor_ = geometry.nearestCell(gem->place);
    cursor_ = geometry.nearestCell(placeOf(neighbour(cursor_, *arrow)));
    return push(*arrow);
}

std::optional<Attempt> GemPicker::pick(Point place, bool isSecondClick) {
    const auto gem = timeline_->poseAt(place);
    const auto first = selected();
    deselect();
    // After a click that swapped, the next begins a new move, however soon it comes.
    isSecondClick &= !lastClickSwapped_;
    lastClickSwapped_ = gem && first && lookAdjacent(*first, *gem);
    if (!gem) return std::nullopt;
    if (lastClickSwapped_) return Attempt{first->id, gem->id};
    // A double click's second half leaves things as its first did, unless it becomes a drag.
    const bool wasSelected = first && first->id == gem->id;
    releaseDeselects_ = wasSelected != isSecondClick;
    selected_ = gem->id;
    dragStart_ = place;
    return std::nullopt;
}

std::optional<Attempt> GemPicker::drag(Point place) {
    if (!dragStart_ || (place - *dragStart_).length() < dragDistance) return std::nullopt;
    lastClickSwapped_ = true;
    return push(mainDirectionOf(place - *dragStart_));
}

std::optional<Attempt> GemPicker::push(Direction direction) {
    const auto gem = selected();
    deselect();
    if (!gem) return std::nullopt;
    const auto other = timeline_->poseAt(gem->place + vectorOf(direction));
    if (!other) return std::nullopt;
    return Attempt{gem->id, other->id};
}

} // namespace gemline::ui
