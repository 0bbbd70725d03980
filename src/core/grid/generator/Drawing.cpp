#include "core/grid/generator/Drawing.hpp"

#include <algorithm>

namespace gemline::generator {
namespace {

char mirroredSymbol(char symbol) {
    if (symbol == '<') return '>';
    return symbol == '>' ? '<' : symbol;
}

} // namespace

std::string symbolsOf(const Drawing& drawing) {
    std::string symbols;
    for (const std::string& cell : drawing.cells) symbols += cell;
    return symbols;
}

Drawing mirrored(Drawing drawing) {
    const int width = drawing.size.width;
    for (auto row = drawing.cells.begin(); row != drawing.cells.end(); row += width)
        std::reverse(row, row + width);
    for (std::string& cell : drawing.cells)
        std::ranges::transform(cell, cell.begin(), mirroredSymbol);
    return drawing;
}

} // namespace gemline::generator
