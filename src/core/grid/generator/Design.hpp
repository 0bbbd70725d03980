#pragma once

#include "core/grid/generator/Pattern.hpp"
#include "core/grid/rules/Level.hpp"

#include <string_view>
#include <utility>
#include <vector>

namespace gemline::generator {

enum class Adjustment : std::int8_t { Easier = -1, Harder = 1 };

/// A drawing and a cast with every choice made: the outline, the colours, and each dial.
class Design {
public:
    Design(const Drawing& drawing, Cast cast, Random& random);

    /// Turns one dial, or else changes the number of colours. False if nothing is left to turn.
    bool adjust(Adjustment adjustment, Random& random);
    /// Sets each dial to its easiest, with five colours.
    void turnAllDown();
    /// With fewer colours there are more moves to choose from. False if it has only five.
    bool dropSixthColour();
    /// Makes the goals count their terrain, so that the last few pieces may stay. Hunting for those
    /// is mostly luck. False if they already do.
    bool spareLastPieces() { return !std::exchange(sparesLastPieces_, true); }

    /// With a title and goals, but no moves or stars.
    [[nodiscard]] Level level(std::string_view palette) const;

private:
    [[nodiscard]] const std::string& optionOf(std::size_t dial) const;
    [[nodiscard]] std::string withRolesCast(std::string_view cell) const;
    [[nodiscard]] Board layout() const;

    Drawing board_;
    Cast cast_;
    int colours_;
    bool sparesLastPieces_ = false;
    std::vector<int> settings_; ///< An option's index for each dial of the cast.
};

} // namespace gemline::generator
