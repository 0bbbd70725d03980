#pragma once

#include "core/grid/board/Cell.hpp"
#include "core/util/Names.hpp"
#include "ui/draw/Directions.hpp"
#include "ui/draw/Geometry.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

namespace gemline::ui {

// clang-format off

enum class Key : std::uint8_t {
    Up, Down, Left, Right, Enter, Space, Escape, Tab, Backspace, Home, End, PageUp, PageDown,
    F1, F11, A, C, F, H, I, M, N, O, P, Q, R, S, T, V, Y, Z,
};
// clang-format on

constexpr auto namesOf(Key /*tag*/) {
    using enum Key;
    return std::to_array<Named<Key>>({{Up, "Up"},
                                      {Down, "Down"},
                                      {Left, "Left"},
                                      {Right, "Right"},
                                      {Enter, "Enter"},
                                      {Space, "Space"},
                                      {Escape, "Esc"},
                                      {Tab, "Tab"},
                                      {Backspace, "Backspace"},
                                      {Home, "Home"},
                                      {End, "End"},
                                      {PageUp, "PgUp"},
                                      {PageDown, "PgDn"},
                                      {F1, "F1"},
                                      {F11, "F11"},
                                      {A, "A"},
                                      {C, "C"},
                                      {F, "F"},
                                      {H, "H"},
                                      {I, "I"},
                                      {M, "M"},
                                      {N, "N"},
                                      {O, "O"},
                                      {P, "P"},
                                      {Q, "Q"},
                                      {R, "R"},
                                      {S, "S"},
                                      {T, "T"},
                                      {V, "V"},
                                      {Y, "Y"},
                                      {Z, "Z"}});
}

struct KeyPress {
    Key key = Key::Enter;
    bool control = false; ///< Or Command, on a Mac.
    bool shift = false;

    [[nodiscard]] constexpr bool confirms() const { return key == Key::Enter || key == Key::Space; }
    /// While it is held. A key that places a gem or answers a question must be pressed anew.
    [[nodiscard]] constexpr bool mayRepeat() const {
        return arrow() || key == Key::Tab || key == Key::Backspace || key == Key::PageUp ||
               key == Key::PageDown || key == Key::Y || key == Key::Z;
    }
    [[nodiscard]] constexpr bool typesLetter() const { return nameOf(key).size() == 1 && !control; }
    [[nodiscard]] constexpr std::optional<Direction> arrow() const {
        switch (key) {
        case Key::Up: return Direction::Up;
        case Key::Down: return Direction::Down;
        case Key::Left: return Direction::Left;
        case Key::Right: return Direction::Right;
        default: return std::nullopt;
        }
    }
    bool operator==(const KeyPress&) const = default;
};

constexpr KeyPress ctrl(Key key) {
    return {key, true};
}

struct Pointer {
    enum class Action : std::uint8_t { Move, Press, Release, Leave };

    Action action = Action::Move;
    Point at;
    bool isSecond = false; ///< It is the press or the release of a double click's second half.
    bool isTouch = false;  ///< A finger does not hover, and its Leave means that it was cancelled.
};

struct Typed {
    std::string utf8;
    bool isPasted = false;
};

struct Scroll {
    float lines = 0; ///< Positive is down. A touchpad gives fractions.
    int steps = 0;   ///< The whole lines that the fractions have added up to. App fills it in.
};

/// What a screen reader, or the host's own text field, does to the control with this id.
struct ControlRequest {
    enum class Kind : std::uint8_t { Focus, Press, Edit };

    Kind kind = Kind::Focus;
    std::string id;
    std::string text{}; ///< All of an edited field's.
};

struct FocusLost {};
struct FocusGained {};

using Input =
    std::variant<KeyPress, Pointer, Typed, Scroll, ControlRequest, FocusLost, FocusGained>;

} // namespace gemline::ui
