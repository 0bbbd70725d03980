#include "ui/row/table/Blocks.hpp"

#include "ui/draw/TextLayout.hpp"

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

void drawSetting(Surface& surface, const Tray& tray, Rect plaque, Colour colour) {
    const Rect band = Rect::around({plaque.centre().x, tray.rect.centre().y}, plaque.width + 1,
                                   tray.slot() * 1.08F);
    surface.fill(band, band.height / 3, {colour.faded(0.22F), colour.faded(0.5F)});
    surface.outline(band, band.height / 3, 2, colour.towards(theme::pure, 0.35F));
}

/// A gem alone is its own sum, so it gets no working.
void drawPlaque(Surface& surface, Rect plaque, const Block& block, const RowRules& rules,
                Colour colour) {
    const std::string total = grouped(static_cast<std::int64_t>(block.total()));
    if (block.multiplier == 1) {
        if (rules.scoresRuns()) return;
        plaque = plaque.cutTop(20).atMost(32, 20);
        surface.fill(plaque, 7, {theme::night.faded(0.75F)});
        return drawLabel(surface, total, plaque, theme::small.centred());
    }
    plaque = plaque.atMost(96, plaque.height);
    surface.fill(plaque, 8,
                 {colour.towards(theme::night, 0.62F), colour.towards(theme::night, 0.8F)});
    surface.outline(plaque, 8, 1.5F, colour);
    const std::string working = rules.scoresRuns()
                                    ? fmt::format("{} of {}", block.count, rules.runLength)
                                    : fmt::format("{}×{}", block.points, block.multiplier);
    plaque = plaque.inset(0, 2);
    drawLabel(surface, working, plaque.cutTop(15), theme::small.centred());
    // Short of a run it is worth nothing yet, so it shows no total.
    if (rules.scoresRuns() && block.count < rules.runLength)
        return drawLabel(surface, fmt::format("sum {}", block.points), plaque,
                         theme::small.centred());
    drawLabel(surface, total, plaque, theme::strong.in(theme::gold).centred());
}

} // namespace

void drawBlocks(Surface& surface, const Tray& tray, const GemList& row, const RowRules& rules,
                float shift) {
    forEachBlock(row, [&](const Block& block) {
        const Rect plaque = tray.plaqueAt(real(block.first) + shift, block.count);
        const Colour colour = colourOfBlock(row, block);
        if (block.count > 1) drawSetting(surface, tray, plaque, colour);
        drawPlaque(surface, plaque, block, rules, colour);
    });
}

} // namespace gemline::ui
