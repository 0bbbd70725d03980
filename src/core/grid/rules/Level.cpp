#include "core/grid/rules/Level.hpp"

#include "core/grid/rules/Deal.hpp"

namespace gemline {

GridGame Level::deal(std::uint64_t seed) const {
    Random random(seed);
    Board board = dealOnto(layout, rules.colours, random);
    return {{rules, std::move(board)}, random};
}

} // namespace gemline
