#include "Fuzzer.hpp"

#include "core/grid/text/GridText.hpp"
#include "core/row/RowText.hpp"
#include "core/row/rivals/Opponent.hpp"

#include <stdexcept>

namespace gemline::fuzz {

void fuzzOneInput(std::string_view text) {
    if (const auto swap = parseSwap(text)) require(parseSwap(toString(*swap)) == swap);
    std::optional<RowPosition> position;
    try {
        position = parseClassicPosition(text);
    } catch (const std::invalid_argument&) {
        return;
    }
    require(parseClassicPosition(toString(*position)) == position);
    require(position->isLegal(chooseMove(Opponent::Greedy, *position)));
}

} // namespace gemline::fuzz
