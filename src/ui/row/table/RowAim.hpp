#pragma once

#include "ui/controls/Input.hpp"
#include "ui/row/table/Tray.hpp"

#include <optional>

namespace gemline::ui {

/// Which gap the pointer or the keyboard is on. A finger cannot hover, so its first tap only aims;
/// it places by a second tap there, or by letting go after a slide.
class RowAim {
public:
    explicit RowAim(const RowPosition& position) { startTurn(position); }

    /// The keyboard starts each turn at the end of the mover's own row.
    void startTurn(const RowPosition& position) {
        cursor_ = {position.mover, position.rows[position.mover].size()};
        placesOnRelease_ = beganOnARow_ = false;
        if (isTouch_) pointer_.reset();
    }

    /// @returns the move, if the input makes one.
    std::optional<RowMove> handle(const Input& input, const RowPosition& position,
                                  const TablePlaces& places);

    /// Empty while the pointer is outside the rows.
    [[nodiscard]] std::optional<RowMove> move(const RowPosition& position,
                                              const TablePlaces& places) const;

    [[nodiscard]] bool placesOnRelease() const { return placesOnRelease_; }
    [[nodiscard]] bool awaitsSecondTap() const { return isTouch_ && pointer_ && !placesOnRelease_; }
    void setCursor(RowMove move);
    /// Aims at nothing until the pointer moves or a key is pressed.
    void rest() {
        pointer_.reset();
        usesKeyboard_ = false;
    }

private:
    [[nodiscard]] bool placesGem(Pointer pointer, bool wasAimedThere, const TablePlaces& places);
    [[nodiscard]] bool fingerPlacesGem(Pointer finger, bool wasAimedThere);
    void steer(KeyPress press, const RowPosition& position, Axis axis);

    RowMove cursor_;
    std::optional<Point> pointer_;
    bool usesKeyboard_ = true;
    bool isTouch_ = false;
    bool placesOnRelease_ = false;
    bool beganOnARow_ = false;
    Point pressedAt_;
};

} // namespace gemline::ui
