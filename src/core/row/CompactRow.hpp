#pragma once

#include "core/row/RowPosition.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace gemline {

/// A row in one flat array, with GemList's interface, for searches that copy it millions of times.
class CompactRow {
public:
    CompactRow() = default;
    explicit CompactRow(const GemList& list) : size_(list.size()) {
        assert(size_ <= rowSlots);
        std::ranges::copy(list, gems_.begin());
    }

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] int score() const { return blockScore(*this); }
    [[nodiscard]] const Gem* begin() const { return gems_.data(); }
    [[nodiscard]] const Gem* end() const { return begin() + size_; }
    const Gem& operator[](int index) const { return begin()[index]; }

    void insertBefore(Gem gem, int index) {
        assert(size_ < rowSlots);
        Gem* place = gems_.data() + index;
        std::copy_backward(place, gems_.data() + size_, gems_.data() + size_ + 1);
        *place = gem;
        ++size_;
    }

    void removeAt(int index) {
        std::copy(begin() + index + 1, end(), gems_.data() + index);
        --size_;
    }

    bool operator==(const CompactRow& other) const { return std::ranges::equal(*this, other); }

private:
    // Spelled out because a default Gem would draw random numbers.
    static constexpr Gem none{GemType{}, 0};
    std::array<Gem, rowSlots> gems_{none, none, none, none, none, none, none, none,
                                    none, none, none, none, none, none, none, none};
    int size_ = 0;
};

using CompactPosition = BasicRowPosition<CompactRow>;

inline CompactPosition compact(const RowPosition& position) {
    return {position.rules,
            {{CompactRow(position.rows[Seat::One]), CompactRow(position.rows[Seat::Two])}},
            position.scores,
            position.hand,
            position.mover,
            position.turnsPlayed};
}

} // namespace gemline
