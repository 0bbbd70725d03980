#pragma once

#include "ui/grid/board/LevelPicture.hpp"
#include "ui/widgets/Buttons.hpp"

#include <utility>

namespace gemline::ui {

inline constexpr float levelTileWidth = 140;

/// A level's picture over its name, as a button.
inline Box levelTile(std::string id, Box picture, std::string name, Box below,
                     std::function<void()> press) {
    return tile(std::move(id), std::move(press),
                well(column(theme::tight, std::move(picture).fixedHeight(120),
                            stack(text(std::move(name), theme::strong.centred()))
                                .fitting(TextFit::Width)
                                .wide(0, 0)
                                .grown(),
                            std::move(below)),
                     theme::tight));
}

} // namespace gemline::ui
