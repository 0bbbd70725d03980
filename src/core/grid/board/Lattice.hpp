#pragma once

#include "core/grid/board/Cell.hpp"
#include "core/grid/board/Letters.hpp"

#include <gemline/Grid.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace gemline {

/// How a Grid lays out its letters: row after row, with a margin cell after each row and rows of
/// them above and below. A pattern can then look three cells any way with no test for the edge,
/// which lets the compiler check sixteen cells at a time. Nothing outside core/grid knows of it.
class Lattice {
public:
    static constexpr int lanes = 16;

    constexpr Lattice(int height, int width) : height_(height), width_(width) {}
    explicit Lattice(const Grid& grid) : Lattice(grid.height_, grid.width_) {}

    static char* lettersOf(Grid& grid) { return grid.cells_.data(); }
    static const char* lettersOf(const Grid& grid) { return grid.cells_.data(); }

    [[nodiscard]] constexpr int height() const { return height_; }
    [[nodiscard]] constexpr int width() const { return width_; }
    /// Its cells keep their indices.
    [[nodiscard]] constexpr Lattice withoutLastRow() const { return {height_ - 1, width_}; }

    /// From a cell's index to that of the cell below.
    [[nodiscard]] constexpr int stride() const { return width_ + 1; }
    /// From a cell's index to that of its neighbour.
    [[nodiscard]] constexpr int stepAlong(Direction direction) const {
        const Cell step = neighbour({0, 0}, direction);
        return step.row * stride() + step.col;
    }
    /// The same at a right angle, one way or the other.
    [[nodiscard]] constexpr int stepAcross(Direction direction) const {
        const Cell step = neighbour({0, 0}, direction);
        return step.col * stride() + step.row;
    }
    [[nodiscard]] constexpr int first() const { return reach * stride(); }
    [[nodiscard]] constexpr int pastLast() const { return first() + height_ * stride(); }
    [[nodiscard]] constexpr std::size_t storageSize() const {
        const int size = pastLast() + lanes + reach * stride();
        return static_cast<std::size_t>(size);
    }

    [[nodiscard]] constexpr int indexOf(Cell cell) const {
        return first() + cell.row * stride() + cell.col;
    }
    [[nodiscard]] constexpr Cell cellAt(int index) const {
        return {index / stride() - reach, index % stride()};
    }

    /// Visits, in order, each index that passes `test`. The test also meets margin cells and
    /// must fail them. It should not branch, or it will not be vectorised.
    template <class Test, class Visit>
    void forEachIndexWhere(Test test, Visit visit) const {
        constexpr int batch = 64;
        const int end = pastLast();
        for (int start = first(); start < end; start += batch) {
            std::uint64_t passed = 0;
            for (int offset = 0; offset < std::min(batch, end - start); offset += lanes) {
                passed |= testLanes(test, start + offset) << offset;
            }
            for (; passed != 0; passed &= passed - 1) visit(start + std::countr_zero(passed));
        }
    }

    /// Whether any index passes such a test. It is quicker than finding which do.
    template <class Test>
    [[nodiscard]] bool anyIndexWhere(Test test) const {
        Lanes results{};
        for (int start = first(); start < pastLast(); start += lanes)
            addResults(test, start, results);
        const auto [low, high] = std::bit_cast<Halves>(results);
        return (low | high) != 0;
    }

    /// forEachIndexWhere() for one row, from right to left. The test need not fail the margin.
    template <class Test, class Visit>
    void forEachInRowFromRight(int row, Test test, Visit visit) const {
        for (int end = width_; end > 0; end -= lanes) {
            const int count = std::min(end, lanes);
            const int start = indexOf({row, end - count});
            std::uint64_t passed = testLanes(test, start) & (bitAt(count) - 1);
            while (passed != 0) {
                const int lane = highestBitOf(passed);
                passed ^= bitAt(lane);
                visit(start + lane);
            }
        }
    }

private:
    using Lanes = std::array<std::uint8_t, lanes>;
    using Halves = std::array<std::uint64_t, 2>;

    static constexpr int reach = 3;

    static constexpr std::uint64_t bitAt(int place) { return std::uint64_t{1} << place; }
    static constexpr int highestBitOf(std::uint64_t bits) { return 63 - std::countl_zero(bits); }

    /// Marks the lane of each index from `start` on that passes.
    template <class Test>
    static void addResults(Test test, int start, Lanes& results) {
        // Unrolled first, as g++ would do, the loop could no longer be vectorised.
#pragma GCC unroll 1
        for (int lane = 0; lane < lanes; ++lane) results.begin()[lane] |= test(start + lane);
    }

    /// One bit for each of `lanes` indices.
    template <class Test>
    static std::uint64_t testLanes(Test test, int start) {
        Lanes results{};
        addResults(test, start, results);

        static_assert(std::endian::native == std::endian::little);
        constexpr std::uint64_t gather = 0x0102040810204080; // Each byte's low bit to the top byte.
        const auto [low, high] = std::bit_cast<Halves>(results);
        return ((low * gather) >> 56) | ((high * gather) >> 56 << 8);
    }

    int height_;
    int width_;
};

} // namespace gemline
