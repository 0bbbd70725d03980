#pragma once

#include "ui/widgets/Panels.hpp"

namespace gemline::ui {

/// Something that the player can do.
struct Action {
    std::string id;
    std::string text;
    std::string glyph;
    std::function<void()> press;
    std::optional<KeyPress> shortcut{};
    bool enabled = true;
};

/// Its glyph, if it has one, beside its text.
Box button(Action action, Look look = Look::Button);
/// The one that a screen leads to. It has the focus at first.
Box primary(Action action);
/// Its glyph over a small caption.
Box iconButton(Action action, Look look = Look::Button);
/// Its glyph alone, where that is plain or room is short. Its text is for a screen reader.
Box glyphButton(Action action, Look look = Look::Button);
/// A line of a menu: from the left, and with its key at the right if that is wanted.
Box menuButton(Action action, bool showsKey, Look look = Look::Button);
/// Any box as a button, with no face but its own.
Box tile(std::string id, std::function<void()> press, Box box);

/// Icons side by side. Their captions are set smaller before they take a second line.
Box iconBar(Boxes buttons);

/// An illustration with a title on it.
struct PictureCard {
    std::string picture; ///< In assets/pictures.
    float aspect = 1;
    Extent height;
    std::string title;
    std::string status{}; ///< Such as the best score; it stands out.
};

Box titledPicture(const PictureCard& card, TextStyle style = theme::figure);

} // namespace gemline::ui
