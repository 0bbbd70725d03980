#pragma once

#include "core/save/DuelRecord.hpp"
#include "core/standing/Glicko.hpp"

#include <optional>
#include <unordered_map>
#include <vector>

namespace gemline {

/// How a game bears on the rating.
enum class RatingStake : std::uint8_t {
    Rated,
    OnlyIfLost, ///< Help was taken once it was under way, which is no escape from a loss.
    Assisted,
    KnownDeal, ///< Another game has shown the player its gems.
    None,      ///< It is practice, or is not against a rival.
};

struct RatingChange {
    GlickoRating before;
    GlickoRating after;
};

/// The player's rating at Gem Row, or at Versus. Each game is a period of its own.
class PlayerRating {
public:
    /// As strong as the weakest rival, for all that is known.
    static constexpr GlickoRating ofNewcomer{.value = 1000};

    /// Takes in the next duel of this game, rated or not.
    void add(const DuelRecord& duel);

    [[nodiscard]] GlickoRating now() const { return curve_.back(); }
    [[nodiscard]] std::size_t games() const { return curve_.size() - 1; }
    /// At the start, and after each rated game.
    [[nodiscard]] const std::vector<GlickoRating>& curve() const { return curve_; }

    [[nodiscard]] RatingStake stakeIn(const Duel& game) const;
    /// Whether to give this unfinished game up would lower the rating.
    [[nodiscard]] bool countsLossOf(const Duel& game) const;
    /// Empty unless this ending of the game was rated.
    [[nodiscard]] std::optional<RatingChange> changeIn(const Duel& finished) const;

private:
    struct RatedGame {
        std::size_t number = 0; ///< From 1.
        Result result = Result::Loss;
    };

    [[nodiscard]] bool isKnownDeal(Seed seed, GameId game) const;

    std::vector<GlickoRating> curve_ = std::vector(1, ofNewcomer);
    std::unordered_map<GameId, RatedGame> rated_;
    std::unordered_map<Seed, GameId> firstOnDeal_;
};

} // namespace gemline
