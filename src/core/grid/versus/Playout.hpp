#pragma once

#include "core/grid/versus/VersusPosition.hpp"

#include <cstdint>

namespace gemline {

/// How far a Playout looks.
enum class Horizon : std::uint8_t { OwnTurn, Reply };

/// The points of one imagined future.
struct Exchange {
    int own = 0;   ///< In the rest of the mover's turn.
    int reply = 0; ///< In the other player's next.

    [[nodiscard]] int net() const { return own - reply; }
};

/// Imagines futures of one position, in which both players take what catches the eye.
class Playout {
public:
    Playout(const VersusPosition& position, Horizon horizon)
        : start_(position), scratch_(position), horizon_(horizon) {}

    /// `first` must be legal.
    Exchange after(Swap first, Random future);

private:
    VersusPosition start_;
    VersusPosition scratch_;
    Horizon horizon_;
};

/// For the searches of this position, which may know nothing else.
Random randomFrom(const VersusPosition& position);

} // namespace gemline
