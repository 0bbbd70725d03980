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

    /// From a cell's index to that of the cell below.
    [[nodiscard]] constexpr int stride() const { return width_ + 1; }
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

private:
    static constexpr int reach = 3;

    /// One bit for each of `lanes` indices.
    template <class Test>
    static std::uint64_t testLanes(Test test, int start) {
        std::array<std::uint8_t, lanes> results{};
        // Unrolled first, as g++ would do, the loop could no longer be vectorised.
#pragma GCC unroll 1
        for (int lane = 0; lane < lanes; ++lane) results.begin()[lane] = test(start + lane);

        static_assert(std::endian::native == std::endian::little);
        constexpr std::uint64_t gather = 0x0102040810204080; // Each byte's low bit to the top byte.
        const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(results);
        return ((low * gather) >> 56) | ((high * gather) >> 56 << 8);
    }

    int height_;
    int width_;
};

} // namespace gemline
