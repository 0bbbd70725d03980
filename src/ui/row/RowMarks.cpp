#include "ui/row/RowMarks.hpp"

#include "ui/draw/Motifs.hpp"
#include "ui/draw/Typeset.hpp"

namespace gemline::ui {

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
    drawTag(surface, word, edge - way * 9, colour);
}

} // namespace gemline::ui
