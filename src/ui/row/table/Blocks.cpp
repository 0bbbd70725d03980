#include "ui/row/table/Blocks.hpp"

#include "ui/draw/TextLayout.hpp"
#include "words/Numbers.hpp"

#include <fmt/format.h>

#include <iterator>

namespace gemline::ui {
namespace {

Colour colourOfBlock(const GemList& row, const Block& block) {
    const auto first = std::next(row.begin(), block.first);
    const auto last = std::next(first, block.count);
    const auto coloured =
        std::find_if(first, last, [](const Gem& gem) { return gem.getPower() != GemPower::Wild; });
    return colourOf(coloured != last ? *coloured : *first);
}

void drawSetting(Surface& surface, const Tray& tray, float middle, int count, Colour colour) {
    const Rect band = tray.spanAt(middle, real(count) * tray.slot() - 2, tray.slot() * 1.08F);
    surface.fill(band, tray.slot() * 0.36F, {colour.faded(0.22F), colour.faded(0.5F)});
    surface.outline(band, tray.slot() * 0.36F, 2, colour.towards(theme::pure, 0.35F));
}

/// A gem alone is its own sum, so it gets no working; nor does a lone booster in a column, which
/// has the height of one line.
void drawPlaque(Surface& surface, Rect plaque, const Block& block, const RowRules& rules,
                Colour colour) {
    const std::string total = grouped(static_cast<std::int64_t>(block.total()));
    const TextStyle style = theme::small.sized(theme::smallestText).centred();
    if (block.multiplier == 1 || plaque.height < Tray::plaqueHeight - 2) {
        if (rules.scoresRuns()) return;
        plaque = plaque.atMost(32, 20);
        surface.fill(plaque, 7, {theme::night.faded(0.75F)});
        return drawLabel(surface, total, plaque, style);
    }
    plaque = plaque.atMost(96, Tray::plaqueHeight);
    surface.fill(plaque, 8,
                 {colour.towards(theme::night, 0.62F), colour.towards(theme::night, 0.8F)});
    surface.outline(plaque, 8, 1.5F, colour);
    const std::string working = rules.scoresRuns()
                                    ? fmt::format("{}/{}", block.count, rules.runLength)
                                    : fmt::format("{}×{}", block.points, block.multiplier);
    plaque = plaque.inset(0, 2);
    drawLabel(surface, working, plaque.cutTop(14), style);
    // Short of a run it is worth nothing yet, so it shows its sum in place of a total.
    if (rules.scoresRuns() && block.count < rules.runLength)
        return drawLabel(surface, fmt::format("({})", block.points), plaque, style);
    drawLabel(surface, total, plaque, theme::strong.in(theme::gold).centred());
}

} // namespace

void drawBlocks(Surface& surface, const Tray& tray, const GemList& row, const RowRules& rules,
                float shift) {
    forEachBlock(row, [&](const Block& block) {
        const float middle = real(block.first) + shift + real(block.count) / 2;
        const Colour colour = colourOfBlock(row, block);
        if (block.count > 1) drawSetting(surface, tray, middle, block.count, colour);
        drawPlaque(surface, tray.plaqueAt(middle, block.count), block, rules, colour);
    });
}

} // namespace gemline::ui
