#include "cli/MechanicLines.hpp"

#include "core/grid/rules/Mechanics.hpp"

namespace gemline::cli {

std::vector<std::string_view> rulesToExplainOn(const Board& board) {
    constexpr auto rules = std::to_array<Entry<Mechanic, std::string_view>>({
        {Mechanic::Portal, "Portals: what falls out of [1 comes in at ]1"},
        {Mechanic::Belt, "Belts: < > ^ v move their cells' pieces one step after each move"},
        {Mechanic::Fuse, "Fuses: clear !5 within 5 moves, or lose"},
        {Mechanic::Spring, "Springs: after every 3 moves, %3 gives a relic and ?3 a fuse"},
    });
    std::vector<std::string_view> lines;
    for (const Mechanic mechanic : mechanicsOn(board)) lines.push_back(lookUp(rules, mechanic));
    return lines;
}

} // namespace gemline::cli
