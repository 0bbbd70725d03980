#include "ui/workshop/EditorBoard.hpp"

#include "ui/draw/Primitives.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/board/BoardPainter.hpp"
#include "ui/grid/board/BoardSpeech.hpp"
#include "ui/grid/board/LevelPicture.hpp"

#include <utility>

namespace gemline::ui {
namespace {

/// A gap can be painted too, so it shows where it is.
void drawGapMarks(Surface& surface, const BoardGeometry& geometry, const Board& layout) {
    layout.size().forEachCell([&](Cell cell) {
        if (layout.at(cell).isGap())
            drawDot(surface, geometry.pointAt(placeOf(cell)), 4, theme::white.faded(0.35F));
    });
}

/// Only the later half of the cells is tinted, so that the eye goes to them. One that is mostly
/// missed has a cross.
void drawHeat(Surface& surface, const BoardGeometry& geometry, const Board& layout,
              const HeatMap& heat) {
    std::vector<Cell> cells;
    layout.size().forEachCell([&](Cell cell) {
        if (!layout.at(cell).isGap()) cells.push_back(cell);
    });
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return heat.latenessAt(cell); });
    const double median = heat.latenessAt(cells[cells.size() / 2]);
    const double span = std::max(heat.latenessAt(cells.back()) - median, 0.05);
    for (const Cell cell : cells) {
        const Rect square = geometry.squareAt(placeOf(cell));
        const bool isMissed = heat.isMostlyMissed(cell);
        const float warmth = isMissed ? 1 : real((heat.latenessAt(cell) - median) / span);
        if (warmth > 0)
            surface.fill(square.inset(1), square.width / 8,
                         {theme::gold.towards(lookUp(theme::gems, 'r'), std::sqrt(warmth))
                              .faded(0.2F + 0.5F * warmth)});
        if (isMissed) drawIcon(surface, "glyph_cross", square.centre(), square.width / 2);
    }
}

void drawFault(Surface& surface, Rect square) {
    drawMark(surface, square, theme::bad, 0.25F);
    const float size = std::max(square.width * 0.42F, 16.F);
    drawDot(surface, square.at(0.82F, 0.18F), size, theme::bad);
    drawIcon(surface, "glyph_warning", square.at(0.82F, 0.17F), size * 0.72F, theme::night);
}

} // namespace

void EditorBoard::handle(const Input& input, const BoardGeometry& geometry) {
    bench_->cursor = geometry.nearestCell(placeOf(bench_->cursor));
    if (const auto* pointer = std::get_if<Pointer>(&input)) handlePointer(*pointer, geometry);
    if (const auto* key = std::get_if<KeyPress>(&input)) handleKey(*key, geometry);
    if (std::holds_alternative<FocusLost>(input)) bench_->editor.endStroke();
}

void EditorBoard::handlePointer(Pointer pointer, const BoardGeometry& geometry) {
    using Action = Pointer::Action;
    LevelEditor& editor = bench_->editor;
    if (cursor_ == Cursor::Keyboard) editor.endStroke();
    const bool isOnBoard = pointer.action != Action::Leave && geometry.rect.contains(pointer.at);
    cursor_ = isOnBoard && !pointer.isTouch ? Cursor::Pointer : Cursor::Hidden;
    if (isOnBoard) bench_->cursor = geometry.nearestCell(geometry.placeAt(pointer.at));
    if (isOnBoard && pointer.action == Action::Press) editor.beginStroke(bench_->cursor);
    if (isOnBoard) editor.strokeTo(bench_->cursor);
    if (pointer.action == Action::Release || pointer.action == Action::Leave) editor.endStroke();
}

/// Shift and an arrow drag the brush.
void EditorBoard::handleKey(KeyPress key, const BoardGeometry& geometry) {
    LevelEditor& editor = bench_->editor;
    const auto arrow = key.arrow();
    if (!arrow && !key.confirms() && key.key != Key::Backspace) return;
    cursor_ = Cursor::Keyboard;
    if (key.key == Key::Backspace) return erase();
    if (!arrow || !key.shift) editor.endStroke();
    if (!arrow || (key.shift && !editor.isInStroke())) editor.beginStroke(bench_->cursor);
    if (!arrow) return;
    bench_->cursor = geometry.nearestCell(placeOf(neighbour(bench_->cursor, *arrow)));
    editor.strokeTo(bench_->cursor);
}

void EditorBoard::erase() {
    LevelEditor& editor = bench_->editor;
    const LevelCell held = std::exchange(editor.brush, {});
    const LevelEditor::Tool tool = std::exchange(editor.tool, LevelEditor::Tool::Brush);
    editor.beginStroke(bench_->cursor);
    editor.endStroke();
    editor.brush = held;
    editor.tool = tool;
}

void EditorBoard::draw(Surface& surface, const BoardGeometry& geometry, Ambience ambience) const {
    const Level& level = bench_->editor.level();
    drawGapMarks(surface, geometry, level.layout);
    drawLayout(surface, geometry, level, ambience);
    if (const auto& found = rating_->assessment(); found && bench_->showsHeat)
        drawHeat(surface, geometry, level.layout, found->heat);
    for (const LevelFault& fault : rating_->faults()) {
        if (fault.cell) drawFault(surface, geometry.squareAt(placeOf(*fault.cell)));
    }
    if (bench_->editor.isMirrored)
        surface.line(geometry.rect.at(0.5F, 0), geometry.rect.at(0.5F, 1), 2,
                     theme::focus.faded(0.6F));
    if (cursor_ == Cursor::Hidden) return;
    drawMark(surface, geometry.squareAt(placeOf(geometry.nearestCell(placeOf(bench_->cursor)))),
             cursor_ == Cursor::Keyboard ? theme::focus : theme::white.faded(0.6F), 0.15F);
}

AccessibleItems EditorBoard::describe() const {
    const Board& layout = bench_->editor.level().layout;
    const bool hasCursor = cursor_ == Cursor::Keyboard && layout.size().contains(bench_->cursor);
    return describeBoard(layout,
                         {hasCursor ? std::optional(bench_->cursor) : std::nullopt, false, {}});
}

const LevelFault* EditorBoard::faultInView() const {
    const std::vector<LevelFault>& faults = rating_->faults();
    const auto pointedAt =
        std::ranges::find(faults, std::optional(bench_->cursor), &LevelFault::cell);
    if (pointedAt != faults.end()) return &*pointedAt;
    return faults.empty() ? nullptr : &faults.front();
}

} // namespace gemline::ui
