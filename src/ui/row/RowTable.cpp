#include "ui/row/RowTable.hpp"

#include "core/Text.hpp"
#include "ui/draw/GemCanvas.hpp"
#include "ui/draw/Motifs.hpp"
#include "ui/draw/Typeset.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

std::string promptFor(const RowSession& game) {
    if (game.computerToMove()) return "The computer is choosing a gap.";
    switch (game.position().hand.getPower()) {
    case GemPower::Bomb: return "A bomb blows up the gem on each side of its gap.";
    case GemPower::Wild: return "A wildcard joins both its neighbours, whatever their colours.";
    case GemPower::Booster: return "A booster adds 3 to its block's multiplier, not 1.";
    case GemPower::None: break;
    }
    const RowRules& rules = game.position().rules;
    const std::string goal =
        rules.scoresRuns() ? fmt::format("Make a run of {}", rules.runLength) : "Grow a block";
    return goal + " in your row, or split one in theirs. Click a gap, or use the arrows and Enter.";
}

std::string tallyOf(const RowSession& game) {
    const Series series = game.series();
    return fmt::format("Series {} – {}{}", series.wins[Seat::One], series.wins[Seat::Two],
                       series.ties > 0 ? ", " + counted(series.ties, "tie") : "");
}

} // namespace

std::string summaryOf(RuleSet rules) {
    const RowRules runs = rulesFor(RuleSet::Runs);
    switch (rules) {
    case RuleSet::Arcade: return "Classic, with bombs, wildcards and boosters among the gems.";
    case RuleSet::Runs:
        return fmt::format(
            "Only a run of {} scores. It blows up and frees its slots, and the gems that "
            "close the gap can chain. At most {} turns.",
            runs.runLength, runs.turnLimit);
    case RuleSet::Classic: break;
    }
    return "Each block of one colour scores its points times its length. It ends when a row holds "
           "16 gems.";
}

void drawRowHeading(Surface& surface, const RowLayout& layout, const RowSession& game) {
    const RowPosition& position = game.position();
    std::string facts = fmt::format("Seed {}{}", game.seed, game.assisted ? " · assisted" : "");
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
    if (game.resigned) how = game.nameAt(*game.resigned) + " resigned";
    Rect words = layout.table.atMost(700, 72);
    drawLabel(surface, game.verdict(), words.cutTop(44),
              theme::title.in(winner ? colourOf(*winner) : theme::gold).centred());
    drawLabel(surface, how + " · " + tallyOf(game), words, theme::body.centred());
}

void drawScoreChange(Surface& surface, const RowLayout& layout, const RowTurn& turn, Seat mover) {
    const int gain = turn.move.row == mover ? turn.scoreChange : -turn.scoreChange;
    const Colour unlessLevel = gain > 0 ? theme::good : theme::bad;
    drawPin(surface, layout.trays[turn.move.row], real(turn.move.gap), withSign(turn.scoreChange),
            gain == 0 ? theme::muted : unlessLevel, false);
}

void drawHint(Surface& surface, const RowLayout& layout, RowMove hint,
              const std::optional<RowTurn>& considered) {
    float place = real(hint.gap);
    std::string word = "Hint";
    if (considered && considered->move == hint) {
        word += ": " + withSign(considered->scoreChange);
    } else if (considered && considered->move.row == hint.row) {
        place += hint.gap < considered->move.gap ? -0.5F : 0.5F; // The gems have made way.
    }
    drawPin(surface, layout.trays[hint.row], place, word, theme::gold, false);
}

void drawPin(Surface& surface, const Tray& tray, float place, std::string_view word, Colour colour,
             bool below) {
    const Point way{0, below ? -1.F : 1.F};
    const Point edge{tray.pointAt(place).x, below ? tray.rect.bottom() : tray.rect.y};
    drawChevron(surface, edge + way * 3, way, 9, colour);
    drawBadge(surface, word, edge - way * 9, colour);
}

} // namespace gemline::ui
