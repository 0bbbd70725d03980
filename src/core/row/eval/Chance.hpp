#pragma once

#include <compare>

namespace gemline {

/// A chance to win, a tie counting half. A whole number, so that every platform ranks moves alike.
struct Chance {
    static constexpr int whole = 1'000'000;

    int millionths = 0;

    static constexpr Chance percent(int share) { return {share * (whole / 100)}; }

    /// Of a player who finished with this lead.
    static constexpr Chance ofFinalLead(int lead) {
        if (lead == 0) return percent(50);
        return percent(lead > 0 ? 100 : 0);
    }

    /// The other player's.
    [[nodiscard]] constexpr Chance opposite() const { return {whole - millionths}; }
    /// From 0 to 1.
    [[nodiscard]] constexpr double fraction() const { return millionths / double{whole}; }

    constexpr Chance operator+(Chance other) const { return {millionths + other.millionths}; }
    constexpr Chance operator-(Chance other) const { return {millionths - other.millionths}; }
    auto operator<=>(const Chance&) const = default;
};

} // namespace gemline
