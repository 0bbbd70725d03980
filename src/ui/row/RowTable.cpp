#include "ui/row/RowTable.hpp"

#include "core/Text.hpp"
#include "ui/draw/GemCanvas.hpp"
#include "ui/draw/Motifs.hpp"
#include "ui/draw/Typeset.hpp"
#include "ui/row/RowWords.hpp"

#include <fmt/format.h>

namespace gemline::ui {

void drawRowHeading(Surface& surface, const RowLayout& layout, const RowSession& game) {
    const RowPosition& position = game.position();
    std::string facts = fmt::format("Seed {}{}", game.seed, game.isAssisted() ? " · assisted" : "");
    if (game.series().games() > 0) facts = tallyOf(game) + " · " + facts;
    if (const int limit = position.rules.turnLimit; limit > 0) {
        facts = fmt::format("{} left · {}", counted(limit - position.turnsPlayed, "turn"), facts);
    }
    Rect line = layout.heading.inset(4, 0);
    drawLabel(surface, "Gem Row · " + capitalised(nameOf(position.rules.name)), line.cutLeft(220),
              theme::large);
    drawLabel(surface, facts, line, theme::small.right());
}

void drawTurn(Surface& surface, const RowLayout& layout, const RowSession& game) {
    const RowPosition& position = game.position();
    const Point pedestal = layout.pedestal();
    const Colour colour = colourOf(position.mover);
    drawDot(surface, pedestal, 84, theme::well);
    surface.outline(Rect::around(pedestal, 84, 84), 42, 2, colour);
    GemCanvas canvas(surface, 66);
    position.hand.draw(canvas, pedestal.x, pedestal.y);

    Rect words{pedestal.x + 60, pedestal.y - 38, 380, 76};
    drawLabel(surface, game.nameAt(position.mover) + " to move", words.cutTop(34),
              theme::large.in(colour));
    drawParagraph(surface, promptFor(game), words, theme::small);
}

void drawResult(Surface& surface, const RowLayout& layout, const RowSession& game) {
    const auto winner = game.winner();
    const int margin = std::abs(game.position().leadOf(Seat::One));
    std::string how = winner ? fmt::format("By {} points", grouped(margin)) : "Level on points";
    if (game.resigned()) how = game.nameAt(*game.resigned()) + " resigned";
    Rect words = layout.table.atMost(700, 72);
    drawLabel(surface, game.verdict(), words.cutTop(44),
              theme::title.in(winner ? colourOf(*winner) : theme::gold).centred());
    drawLabel(surface, how + " · " + tallyOf(game), words, theme::body.centred());
}

} // namespace gemline::ui
