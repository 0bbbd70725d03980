#pragma once

#include "core/standing/Medal.hpp"
#include "ui/draw/Surface.hpp"

// The small pictures that many screens share.
namespace gemline::ui {

/// A pane in the world's colours, which the scenery shows through a little.
void drawCard(Surface& surface, Rect rect, float opacity = 0.88F);
/// A dark hollow in a card.
void drawWell(Surface& surface, Rect rect);

/// `fraction` runs from 0 to 1.
void drawBar(Surface& surface, Rect rect, float fraction, Colour colour);

/// A short bold text on a rounded patch of colour, which is as large as tagAround() says.
void drawTag(Surface& surface, std::string_view text, Point centre, Colour colour);
Rect tagAround(TextMeasurer& measurer, std::string_view text, Point centre);

/// An arrowhead that points along the unit vector `direction`.
void drawChevron(Surface& surface, Point centre, Point direction, float size, Colour colour);

void drawDot(Surface& surface, Point centre, float diameter, Colour colour);
/// On a disc of this colour.
void drawTick(Surface& surface, Point centre, Colour colour);
void drawGlow(Surface& surface, Point centre, float diameter, Colour colour);
void drawRays(Surface& surface, Point centre, float diameter, Colour colour, float turn);

/// A square picture of assets/pictures, such as "medal_gold".
void drawIcon(Surface& surface, std::string_view name, Point centre, float size, Colour tint = {});
/// An illustration of assets/pictures, of this width over height, cropped to fill `rect`.
void drawIllustration(Surface& surface, std::string_view name, float aspect, Rect rect,
                      float radius);

/// Three in a row, of which so many are earned.
void drawStars(Surface& surface, int earned, Point centre, float size);
/// Medal::None is drawn as one that is still to be won. `emblem` may be empty.
void drawMedal(Surface& surface, Medal medal, std::string_view emblem, Point centre, float size);

} // namespace gemline::ui
