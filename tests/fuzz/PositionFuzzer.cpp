#include "Fuzzer.hpp"

#include "core/grid/text/GridText.hpp"
#include "core/row/RowText.hpp"
#include "core/row/rivals/Opponent.hpp"

#include <stdexcept>

namespace gemline::fuzz {

void fuzzOneInput(std::string_view text) {
    if (const auto swap = parseSwap(text)) require(parseSwap(toString(*swap)) == swap);
    for (const RuleSet rules : allOf<RuleSet>()) {
        std::optional<RowPosition> position;
        try {
            position = parsePosition(text, rules);
        } catch (const std::invalid_argument&) {
            continue;
        }
        require(parsePosition(toString(*position), rules).rows == position->rows);
        require(position->isLegal(chooseMove(Opponent::Greedy, *position)));
    }
}

} // namespace gemline::fuzz
