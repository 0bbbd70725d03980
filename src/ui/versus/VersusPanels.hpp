#pragma once

#include "core/game/Duel.hpp"
#include "ui/players/Characters.hpp"
#include "ui/versus/VersusView.hpp"

// What stands around the board of Versus.

namespace gemline::ui {

const World& worldOfVersus(const DuelDetails& game);

/// A player's portrait, name and score and, in their turn, the moves that they have left.
Box versusPlate(const Shell& shell, const Duel& game, const VersusView& view, Seat seat, Mood mood);

/// "Round 2 of 5", and a mark for each turn of the game. `facts` may be empty.
Box roundCard(const VersusPosition& position, const std::string& facts);

/// A heading in this colour, over words that may be empty.
Box versusMessage(std::string title, std::string words, Colour colour);

struct VersusParts {
    PerSeat<Box> plates;
    PerSeat<Box> notes{{nothing(), nothing()}}; ///< What a rival says.
    Box round;
    Box message;
    Box buttons;
};

/// The board is as large as the shape allows, whatever the parts say. The players stand at its two
/// sides or, upright, above it.
Box versusLayout(Rect area, BoardSize size, VersusParts parts);

/// In the colour of whoever is to move, around the board's frame.
void drawTurnGlow(Surface& surface, const VersusView& view, Shape shape);

} // namespace gemline::ui
