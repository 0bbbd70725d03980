#pragma once

#include "core/grid/generator/Flaws.hpp"

#include <optional>

namespace gemline::generator {

/// Moves made or tried, each weighed by the cells of its board. It stands in for time, which would
/// differ from one machine to the next.
using Work = std::int64_t;

/// A candidate on its way through rounds of games, the cheapest first, which find its move limit,
/// its star scores and its flaws.
class Audition {
public:
    /// The level must be playable. The seed chooses the games.
    Audition(Level level, int targetPercent, Seed seed);

    [[nodiscard]] bool isComplete() const;
    /// It must not be complete.
    Work playMove();
    /// From now on each round has as few games as it may.
    void hurry() { isHurried_ = true; }

    /// As of the last round that ended.
    [[nodiscard]] const std::optional<Flaw>& flaw() const { return flaw_; }
    /// For choosing among flawed candidates: the less, the better.
    [[nodiscard]] int doubt() const;
    /// It has its stars once the audition is complete.
    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const Evidence& evidence() const { return evidence_; }

private:
    void startGame();
    void endGame();

    Level candidate_;
    Level level_; ///< The candidate with the move limit that has been found.
    int targetPercent_;
    Work workATry_;
    Random seeds_;
    std::size_t round_ = 0;
    bool isHurried_ = false;
    std::optional<Playtest> game_;
    Evidence evidence_;
    std::optional<Flaw> flaw_;
};

} // namespace gemline::generator
