#pragma once

#include "ui/draw/Primitives.hpp"
#include "ui/layout/Box.hpp"

// Boxes that show something, and take no input.

namespace gemline::ui {

/// A pane in the world's colours.
Box card(Box content, float padding = theme::gap);
/// A dark hollow in a card.
Box well(Box content, float padding = theme::gap);
/// For what a teacher or a rival says. Its text should be dark.
Box parchment(Box content);
/// A line round a box, over whatever it paints itself.
Box outlined(Box box, Colour colour, float thickness = 2.5F);

/// A short text on a patch of colour.
Box tag(std::string words, Colour colour);
/// `fraction` runs from 0 to 1.
Box progressBar(float fraction, Colour colour);

/// A picture of assets/pictures, such as "medal_gold".
Box icon(std::string name, float size, Colour tint = {});
/// One of those named "glyph_".
Box glyph(std::string_view name, Colour colour = theme::white, float size = theme::glyphSize);
Box medal(Medal metal, std::string emblem, float size);
/// Cropped to fill its room, of which it would like this height.
Box illustration(std::string name, float aspect, Extent height);

/// A person's or a file's, which is cut short if it must be.
Box nameLabel(std::string name, TextStyle style = theme::strong);
/// Over a group of things.
Box heading(std::string_view glyphName, std::string words);
/// A number over what it counts.
Box figure(std::string value, std::string caption, Colour colour = theme::white);

} // namespace gemline::ui
