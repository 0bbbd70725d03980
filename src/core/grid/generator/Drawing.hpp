#pragma once

#include "core/grid/board/Cell.hpp"
#include "core/util/Names.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gemline::generator {

/// Where a drawing goes in an outline.
enum class Placement : std::uint8_t {
    Alone,  ///< It is its own outline.
    Middle, ///< With gems on every side.
    Floor,  ///< Against the bottom.
    Across, ///< Halfway down, and cut to the outline.
    Bed     ///< Against the bottom, and cut to the outline.
};

constexpr auto namesOf(Placement /*tag*/) {
    using enum Placement;
    return std::to_array<Named<Placement>>(
        {{Alone, "alone"}, {Middle, "middle"}, {Floor, "floor"}, {Across, "across"}, {Bed, "bed"}});
}

/// Cells as a level file writes them, in which a capital letter is a role that is yet to be cast.
struct Drawing {
    static constexpr std::string_view gem = ".";
    static constexpr std::string_view gap = "-";

    Placement placement = Placement::Alone;
    BoardSize size{};
    std::vector<std::string> cells{}; ///< In reading order.

    [[nodiscard]] const std::string& at(Cell cell) const { return cells[size.ordinalOf(cell)]; }
    [[nodiscard]] std::string& at(Cell cell) { return cells[size.ordinalOf(cell)]; }
    [[nodiscard]] bool isOnBoard(Cell cell) const { return size.contains(cell) && at(cell) != gap; }

    bool operator==(const Drawing&) const = default;
};

constexpr bool isRole(char symbol) {
    return symbol >= 'A' && symbol <= 'Z';
}

/// All its cells, run together.
std::string symbolsOf(const Drawing& drawing);

/// Left for right, with its belts turned to match.
Drawing mirrored(Drawing drawing);

} // namespace gemline::generator
