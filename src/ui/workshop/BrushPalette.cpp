#include "ui/workshop/BrushPalette.hpp"

#include "core/grid/text/LevelText.hpp"
#include "core/grid/workshop/Painting.hpp"
#include "ui/draw/Tiles.hpp"
#include "ui/grid/board/FixturePainter.hpp"
#include "ui/widgets/Inputs.hpp"
#include "ui/workshop/WorkshopWords.hpp"
#include "words/Labels.hpp"

#include <utility>

namespace gemline::ui {
namespace {

void drawFixtureBrush(Surface& surface, Rect square, Fixture fixture) {
    const Point centre = square.centre();
    if (fixture.isPortalEnd()) {
        drawGlow(surface, centre, square.width * 1.3F, colourOfPortal(1).faded(0.6F));
        return drawIcon(surface, "fixture_portal", square.at(0.5F, 0.62F), square.width * 1.1F,
                        colourOfPortal(1));
    }
    const Terrain gift = rulesOf(fixture).gives;
    if (gift == Terrain::None) {
        drawIcon(surface, "fixture_belt", centre, square.width);
        return drawIcon(surface, "fixture_arrow", centre, square.width * 0.55F);
    }
    drawIcon(surface, gift == Terrain::Fuse ? "fixture_spring_fuse" : "fixture_spring", centre,
             square.width * 1.1F);
    drawTile(surface, sampleOf(gift), {centre, square.width * 0.6F});
}

void drawBrush(Surface& surface, Rect square, const LevelCell& brush) {
    const TilePose pose{square.centre(), square.width};
    if (brush.fixture != Fixture{}) return drawFixtureBrush(surface, square, brush.fixture);
    if (brush.tile.isGap()) {
        surface.outline(square.inset(3), 3, 1.5F, theme::muted.faded(0.6F));
        return drawIcon(surface, "glyph_cross", pose.centre, pose.size / 2, theme::muted);
    }
    if (brush == LevelCell{})
        return drawIcon(surface, "glyph_eraser", pose.centre, pose.size * 0.75F);
    if (brush.tile.special != Special::None)
        return drawTile(surface, sampleOf(brush.tile.special), {pose.centre, pose.size * 0.85F});
    if (brush.tile.isGem()) return drawTile(surface, brush.tile, pose);
    drawTile(surface, sampleOf(brush.floor != Terrain::None ? brush.floor : brush.tile.terrain),
             pose);
}

void takeUp(LevelEditor& editor, const LevelCell& brush) {
    editor.brush = brush;
    if (editor.tool == LevelEditor::Tool::Picker) editor.tool = LevelEditor::Tool::Brush;
}

void takeUpNext(LevelEditor& editor, int by) {
    const auto& all = brushes();
    const auto held = std::ranges::find_if(all, std::bind_front(isSameBrush, editor.brush));
    takeUp(editor, all.begin()[(held - all.begin() + by + std::ssize(all)) % std::ssize(all)]);
}

Box brushTile(LevelEditor& editor, const LevelCell& brush) {
    const bool isHeld = isSameBrush(editor.brush, brush);
    Box face = drawing([&brush](Surface& surface, Rect rect) {
        drawWell(surface, rect);
        drawBrush(surface, rect.fitted(1).inset(4), brush);
    });
    return tile(
               "brush." + toString(brush), [&editor, &brush] { takeUp(editor, brush); },
               outlined(std::move(face), theme::gold.faded(isHeld ? 1 : 0), 3))
        .chosen(isHeld)
        .described(sentenceAbout(brush));
}

} // namespace

Box brushPalette(LevelEditor& editor) {
    Boxes tiles;
    for (const LevelCell& brush : brushes()) tiles.push_back(brushTile(editor, brush));
    return stack(list("brushes", grid(2, theme::controlSize, std::move(tiles), 7)),
                 shortcut({Key::PageUp}, [&editor] { takeUpNext(editor, -1); }),
                 shortcut({Key::PageDown}, [&editor] { takeUpNext(editor, 1); }));
}

Box brushNumber(LevelEditor& editor) {
    LevelCell& brush = editor.brush;
    const bool isSpring = rulesOf(brush.fixture).gives != Terrain::None;
    if (!isSpring && brush.tile.fuse == 0) return nothing();
    std::uint8_t& number = isSpring ? brush.fixture.number : brush.tile.fuse;
    const auto step = [&number, range = isSpring ? springPeriods : fuseLengths](int by) {
        number = static_cast<std::uint8_t>(range.clamp(number + by));
    };
    return stepper("brush.number", countOfMoves(number), step).fitting(TextFit::Width);
}

} // namespace gemline::ui
