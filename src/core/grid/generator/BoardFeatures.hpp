#pragma once

#include "core/grid/board/Board.hpp"
#include "core/util/Names.hpp"

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace gemline {

/// Something on a board that a player must be taught.
enum class BoardFeature : std::uint8_t {
    Ice,
    Stone,
    TwoHits, ///< Thick ice and hard stone.
    Relic,
    Chain,
    Moss,
    Specials, ///< Those that a level starts with.
    Portal,
    Belt,
    Fuse,
    RelicSpring,
    FuseSpring
};

struct BoardFeatureRow {
    BoardFeature kind;
    std::string_view name;
    std::string_view symbols; ///< A cell of a level file that holds any of these uses it.
};

inline constexpr auto boardFeatureTable = std::to_array<BoardFeatureRow>({
    {BoardFeature::Ice, "ice", "~="},
    {BoardFeature::Stone, "stone", "sh"},
    {BoardFeature::TwoHits, "two-hits", "=h"},
    {BoardFeature::Relic, "relic", "$%"},
    {BoardFeature::Chain, "chain", "&"},
    {BoardFeature::Moss, "moss", "m"},
    {BoardFeature::Specials, "specials", "+*#@"},
    {BoardFeature::Portal, "portal", "[]"},
    {BoardFeature::Belt, "belt", "<>^v"},
    {BoardFeature::Fuse, "fuse", "!?"},
    {BoardFeature::RelicSpring, "relic-spring", "%"},
    {BoardFeature::FuseSpring, "fuse-spring", "?"},
});

constexpr auto namesOf(BoardFeature /*tag*/) {
    return namesOfRows(boardFeatureTable, &BoardFeatureRow::kind);
}

/// A set of them.
class BoardFeatures {
public:
    constexpr BoardFeatures() = default;
    constexpr BoardFeatures(std::initializer_list<BoardFeature> members) {
        for (const BoardFeature member : members) bits_ |= 1U << static_cast<unsigned>(member);
    }
    static constexpr BoardFeatures all() {
        BoardFeatures every;
        for (const BoardFeatureRow& row : boardFeatureTable) every.add({row.kind});
        return every;
    }

    constexpr void add(BoardFeatures others) { bits_ |= others.bits_; }
    [[nodiscard]] constexpr bool include(BoardFeatures others) const {
        return (bits_ & others.bits_) == others.bits_;
    }
    [[nodiscard]] constexpr bool overlap(BoardFeatures others) const {
        return (bits_ & others.bits_) != 0;
    }

    bool operator==(const BoardFeatures&) const = default;

private:
    std::uint32_t bits_ = 0;
};

/// Their names, apart by spaces. @throws std::out_of_range for any other word.
BoardFeatures featuresNamed(std::string_view names);
/// Of cells as a level file writes them.
BoardFeatures featuresIn(std::string_view cells);
BoardFeatures featuresOn(const Board& layout);

} // namespace gemline
