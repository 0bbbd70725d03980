#include "ui/menus/Illustrations.hpp"

#include "core/grid/text/GridText.hpp"
#include "core/row/RowText.hpp"
#include "ui/draw/GemCanvas.hpp"
#include "ui/draw/Motifs.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/BoardGeometry.hpp"

#include <fmt/format.h>

namespace gemline::ui {

void drawRowExample(Surface& surface, Rect rect, std::string_view gems, bool showsScores) {
    const GemList row = parseRow(gems);
    const float captionY = showsScores ? rect.cutBottom(20).centre().y : 0;
    const float slot = std::min(rect.width / real(row.size()), rect.height);
    const float left = rect.centre().x - slot * real(row.size()) / 2;
    GemCanvas canvas(surface, slot, [&](int index) { return left + slot * (real(index) + 0.5F); });
    row.draw(canvas, rect.centre().y);
    if (!showsScores) return;
    forEachBlock(row, [&](const Block& block) {
        const std::string sum = block.count == 1 ? fmt::format("{}", block.points)
                                                 : fmt::format("{} × {} = {}", block.points,
                                                               block.multiplier, block.total());
        surface.text(sum, {left + slot * (real(block.first) + real(block.count) / 2), captionY},
                     theme::small.in(theme::gold).centred());
    });
}

void drawBoardExample(Surface& surface, Rect rect, const std::vector<std::string>& rows) {
    const Board board = parseBoard(rows);
    const auto geometry = BoardGeometry::fit(board.size(), rect);
    board.size().forEachCell([&](Cell cell) {
        drawTile(surface, board.at(cell), geometry.pointAt(placeOf(cell)), geometry.cell * 0.96F);
    });
}

} // namespace gemline::ui
