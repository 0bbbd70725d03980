#include "desktop/Keyboard.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

namespace gemline::desktop {
namespace {

using Code = sf::Keyboard::Key;
using KeyEntry = Entry<Code, ui::Key>;
using enum ui::Key;

// clang-format off
constexpr auto namedKeys = std::to_array<KeyEntry>({
    {Code::Up, Up}, {Code::Down, Down}, {Code::Left, Left}, {Code::Right, Right},
    {Code::Home, Home}, {Code::End, End}, {Code::PageUp, PageUp}, {Code::PageDown, PageDown},
    {Code::Enter, Enter}, {Code::Space, Space}, {Code::Escape, Escape}, {Code::Tab, Tab},
    {Code::Backspace, Backspace}, {Code::F1, F1}, {Code::F11, F11}});

constexpr auto keypad = std::to_array<KeyEntry>({
    {Code::Numpad7, Home}, {Code::Numpad8, Up},   {Code::Numpad9, PageUp},
    {Code::Numpad4, Left},                        {Code::Numpad6, Right},
    {Code::Numpad1, End},  {Code::Numpad2, Down}, {Code::Numpad3, PageDown}});
// clang-format on

std::optional<ui::Key> keyIn(std::span<const KeyEntry> table, Code code) {
    const auto found = std::ranges::find(table, code, &KeyEntry::key);
    return found != table.end() ? std::optional(found->value) : std::nullopt;
}

std::optional<ui::KeyPress> letterPress(char capital, bool control, bool shift) {
    const auto key = fromName<ui::Key>(std::string_view(&capital, 1));
    return key ? std::optional(ui::KeyPress{*key, control, shift}) : std::nullopt;
}

} // namespace

std::optional<ui::KeyPress> Keyboard::goesDown(sfml::KeyDown key, bool typesText) {
    const auto press = pressFor(key, typesText);
    if (!press) return std::nullopt;
    heldCode_ = key.code;
    // Alt+Enter stands for F11, but it is Enter that repeats on when Alt is let go.
    const ui::Key held = key.code == Code::Enter ? Enter : press->key;
    // Full screen can stall the frames by which a hold is known, so its keys must be let go first.
    const bool isStillDown = press->key == F11 && heldKey_.isDown(held);
    const bool isRepeat = heldKey_.goesDown(held) || isStillDown;
    return !isRepeat || press->mayRepeat() ? press : std::nullopt;
}

void Keyboard::goesUp(sfml::KeyUp key) {
    if (key.code == heldCode_) heldKey_.goesUp();
}

std::optional<ui::KeyPress> Keyboard::pressFor(sfml::KeyDown key, bool typesText) {
    if (key.alt && key.code == Code::Enter) return ui::KeyPress{F11};
    if (key.code >= Code::A && key.code <= Code::Z) {
        const int place = static_cast<int>(key.code) - static_cast<int>(Code::A);
        return letterPress(static_cast<char>('A' + place), key.control, key.shift);
    }
    auto named = keyIn(namedKeys, key.code);
    if (!named && !typesText) named = keyIn(keypad, key.code);
    if (named) return ui::KeyPress{*named, key.control, key.shift};
    const auto letter = desktop_.takeForeignLetter();
    return letter ? letterPress(letter->latin, letter->control, letter->shift) : std::nullopt;
}

} // namespace gemline::desktop
