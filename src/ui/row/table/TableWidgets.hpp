#pragma once

#include "ui/row/table/RowLayout.hpp"

// What stands around and between the two rows.
namespace gemline::ui {

struct PlayerPlate {
    std::string name;
    std::string portrait;
    std::int64_t score = 0;
    bool isLit = false;
};

struct Message {
    std::string title;
    std::string text;
    Colour colour = theme::white;
};

void drawPortrait(Surface& surface, Rect rect, std::string_view portrait, Colour halo);
void drawPlayerPlate(Surface& surface, const RowLayout& layout, Seat seat,
                     const PlayerPlate& player);
/// Either part may be empty.
void drawSpeech(Surface& surface, const RowLayout& layout, Seat seat, std::string_view remark,
                std::string_view lastMove);
void drawHeading(Surface& surface, const RowLayout& layout, std::string_view title,
                 std::string_view facts);

void drawPedestal(Surface& surface, Point centre, Colour colour);
void drawMessage(Surface& surface, Rect rect, const Message& message);
/// The card between the trays, with its pedestal and its message.
void drawMiddle(Surface& surface, const RowLayout& layout, const Message& message);
/// Each seat's share of the points, under words such as "Pip leads by 20".
void drawLead(Surface& surface, Rect rect, const PerSeat<std::int64_t>& scores,
              const PerSeat<std::string>& leadPhrases);

} // namespace gemline::ui
