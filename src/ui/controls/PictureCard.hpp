#pragma once

#include "ui/controls/Control.hpp"

namespace gemline::ui {

/// An illustration with a title on it, and a line or two below.
struct PictureCard {
    std::string picture; ///< In assets/pictures.
    float aspect = 1;
    std::string title;
    std::string blurb{};
    std::string status{}; ///< Such as the best score; it stands out.
};

/// Adds the card, whose picture is a button. @returns the room along its foot for other buttons.
Rect addPictureCard(Controls& controls, Rect rect, const PictureCard& card,
                    std::function<void()> press, float buttonHeight);

} // namespace gemline::ui
