#pragma once

#include "core/standing/LevelStanding.hpp"
#include "ui/layout/Box.hpp"
#include "ui/motion/Easing.hpp"

namespace gemline::ui {

/// Whether the Journey's world on this page of the map has its jewel.
bool hasJewel(const LevelStanding& journey, int page);
int countOfJewels(const LevelStanding& journey);

/// With the jewels that have been earned. They come into view one by one as `shown` goes to 1.
Box crownPicture(const LevelStanding& journey, Ambience ambience, float shown = 1);

} // namespace gemline::ui
