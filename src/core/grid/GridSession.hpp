#pragma once

#include "core/GameId.hpp"
#include "core/History.hpp"
#include "core/grid/GridPosition.hpp"
#include "core/grid/GridSetup.hpp"

#include <chrono>
#include <optional>
#include <string>

namespace gemline {

enum class Ending : std::uint8_t { NoMoves, OutOfMoves, TimeUp, Solved, Retired };

/// "No moves left", and the like.
std::string_view headlineOf(Ending ending);

/// What a game of Gem Grid has besides its moves.
struct GridDetails {
    GameId id = 0;
    Mode mode = Mode::Classic;
    Seed seed = 0;
    bool ownBoard = false; ///< It came from a grid file, so the seed gave only the refills.
    int puzzle = 0;
    std::int64_t par = 0;
    std::chrono::milliseconds timePlayed{0};
    bool assisted = false;
    bool retired = false;

    bool operator==(const GridDetails&) const = default;
};

/// A game of Gem Grid with all that surrounds it. It is what a save holds.
struct GridSession : GridDetails {
    History<GridPosition> history;

    [[nodiscard]] const GridPosition& position() const { return history.position(); }
    [[nodiscard]] std::optional<Ending> ending() const;
    [[nodiscard]] bool isOver() const { return ending().has_value(); }

    [[nodiscard]] bool isTimed() const { return position().rules.time.startSeconds > 0; }
    [[nodiscard]] std::chrono::milliseconds timeLeft() const;

    /// The clock starts at the first move and stops at the end.
    [[nodiscard]] bool isClockRunning() const;
    void spend(std::chrono::milliseconds time);

    [[nodiscard]] bool canUndo() const { return !isTimed() && (retired || history.canUndo()); }
    [[nodiscard]] bool canRedo() const { return !retired && history.canRedo(); }
    void undo();
    void redo();

    /// "Classic", "Plain", "Daily 2026-12-25" or "Puzzle 7".
    [[nodiscard]] std::string title() const;

    /// "8x8, 7 colours": what makes scores of one mode comparable.
    [[nodiscard]] std::string variant() const;
};

GridSession newSession(const GridSetup& setup);

/// A board as it was loaded, and how it came to rest.
struct Settling {
    Board loaded;
    GridTurn turn;
};

struct SettledGame {
    GridSession session;
    Settling settling;
};

/// Refills use as many colours as the board needs. The mode must not have a fixed board.
/// @throws std::out_of_range if the board is too large to play.
SettledGame sessionOnBoard(const Grid& grid, GridSetup setup);

/// The choices for another game like this one.
GridSetup setupLike(const GridSession& session);

} // namespace gemline
