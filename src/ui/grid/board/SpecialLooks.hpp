#pragma once

#include "core/grid/board/Tile.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/sound/Sound.hpp"

namespace gemline::ui {

/// How a special looks, sounds and feels when it goes off.
struct SpecialLook {
    Special special;
    Colour light;
    Sound sound;
    float shake;
};

inline constexpr auto specialLooks = std::to_array<SpecialLook>({
    {Special::Flame, theme::fire, Sound::Flame, 4},
    {Special::Star, theme::starlight, Sound::Star, 3},
    {Special::Prism, theme::wildLight, Sound::Prism, 4},
    {Special::Nova, theme::novaLight, Sound::Nova, 8},
});

constexpr const SpecialLook& lookOf(Special special) {
    return rowFor(specialLooks, special, &SpecialLook::special);
}

} // namespace gemline::ui
