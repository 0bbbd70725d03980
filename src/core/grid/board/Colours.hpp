#pragma once

#include "core/grid/board/Letters.hpp"

#include <gemline/Random.hpp>

#include <algorithm>
#include <array>
#include <string_view>

namespace gemline {

/// Every gem's letter. A game of N colours uses the first N.
using ColourOrder = std::array<char, gemLetters.size()>;

inline constexpr ColourOrder usualColourOrder = [] {
    ColourOrder order{};
    std::ranges::copy(gemLetters, order.begin());
    return order;
}();

/// The order of `letters` does not matter, so one set of colours always deals alike.
inline ColourOrder colourOrderStartingWith(std::string_view letters) {
    ColourOrder order = usualColourOrder;
    std::ranges::stable_partition(
        order, [&](char letter) { return letters.find(letter) != std::string_view::npos; });
    return order;
}

/// For one draw from the generator. There must be some.
inline char anyLetterOf(std::string_view letters, Random& random) {
    return letters.begin()[random.below(static_cast<int>(letters.size()))];
}

/// The colours that new gems come in.
class Colours {
public:
    // NOLINTNEXTLINE(google-explicit-constructor): most games are in the first so many
    constexpr Colours(int count, ColourOrder order = usualColourOrder)
        : order_(order), count_(count) {}

    [[nodiscard]] bool empty() const { return count_ == 0; }
    [[nodiscard]] std::string_view letters() const {
        return {order_.data(), static_cast<std::size_t>(count_)};
    }
    [[nodiscard]] bool include(char letter) const {
        return letters().find(letter) != std::string_view::npos;
    }
    /// For one draw from the generator.
    char any(Random& random) const { return anyLetterOf(letters(), random); }
    /// The first that is not among them. There must be one.
    [[nodiscard]] char spare() const { return order_.begin()[count_]; }

private:
    ColourOrder order_;
    int count_;
};

} // namespace gemline
