#pragma once

#include "core/game/GameId.hpp"
#include "core/game/History.hpp"
#include "core/grid/rules/GridPosition.hpp"
#include "core/grid/rules/Level.hpp"
#include "core/grid/session/GridSetup.hpp"
#include "core/grid/session/Variant.hpp"
#include "core/system/Date.hpp"

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace gemline {

enum class Ending : std::uint8_t { NoMoves, OutOfMoves, TimeUp, Solved, Won, Retired, BurntOut };

/// "No moves left", and the like.
std::string_view headlineOf(Ending ending);

class GridSession;

/// A friend's game on the same board and gems, which is there to be beaten.
struct Challenge {
    std::string sender;                      ///< May be empty.
    std::shared_ptr<const GridSession> game; ///< Finished, and never null.
    /// The one that the sender played against, if any. A save leaves it out.
    std::shared_ptr<const Challenge> answered{};
};

/// What a summary has for the mode of a level from a file, which is kept beside the Journey's game.
inline constexpr std::string_view ownLevelModeName = "own-level";

/// What is settled when a game of Gem Grid begins.
struct GridDetails {
    GameId id = 0;
    Mode mode = Mode::Classic;
    Seed seed = 0;
    bool plain = false;    ///< The mode's stages are left out, by the Plain preset.
    bool ownBoard = false; ///< It came from the player's grid file or level file.
    int puzzle = 0;
    std::int64_t par = 0;
    LevelCard level{};
    /// Of a board or level from a file, whose name says nothing of it. 1.1.0 did not save this.
    Fingerprint content = 0;
    /// The file outside the profile that the level came from, which another try reads again. A save
    /// leaves it out.
    std::filesystem::path levelFile{};
    std::optional<Challenge> challenge{};
    std::string unknownFields{}; ///< What a later release saved with it; see Fields::carrying.

    [[nodiscard]] BoardSource source() const { return rulesOf(mode).source; }
    [[nodiscard]] Objective objective() const { return rulesOf(mode).end.objective; }
    [[nodiscard]] bool isLevel() const { return rulesOf(mode).playsLevels(); }
    /// The mode's, unless this board is not one that the mode's records are about. A challenge's
    /// is anyone's to make up, so it is never one.
    [[nodiscard]] Recording recording() const;

    /// Empty unless the board is that of a real date.
    [[nodiscard]] std::optional<Date> day() const;
    /// 0 unless it is a level of the Journey.
    [[nodiscard]] int journeyNumber() const;
    /// Its place in the Journey or the Expedition, or else 0.
    [[nodiscard]] int levelNumber() const;
    /// Empty unless it is a day's level.
    [[nodiscard]] std::optional<Date> dayOfLevel() const;
};

/// What the records call a board or a level with this content.
std::string recordedNameOf(Fingerprint content);

/// What the player has done besides moving.
struct GridStatus {
    std::chrono::milliseconds timePlayed{0};
    bool assisted = false;
    bool retired = false;
    bool hinted = false; ///< Of the two kinds of help. 1.1.0 did not save this.
};

/// A game of Gem Grid with all that surrounds it. It is what a save holds.
class GridSession : public GridDetails {
public:
    GridSession(GridDetails details, History<GridPosition> moves, GridStatus status = {})
        : GridDetails(std::move(details)), history(std::move(moves)), status_(status) {
        playFinaleIfDue();
    }

    History<GridPosition> history;

    [[nodiscard]] const GridPosition& position() const {
        return finale_ ? finale_->position : history.position();
    }
    [[nodiscard]] const GridStatus& status() const { return status_; }
    [[nodiscard]] std::optional<Ending> ending() const;
    [[nodiscard]] bool isOver() const { return ending().has_value(); }
    /// @throws std::invalid_argument if the game is over or the move illegal, and changes nothing.
    GridTurn play(Swap swap);
    /// Ends the game where it stands, unless it is over.
    void retire();

    /// Whether a hint or undo has been used.
    [[nodiscard]] bool isAssisted() const { return status_.assisted; }
    /// The position to work out a hint for. To ask for it is to be assisted.
    GridPosition positionForHint();
    void markAssisted() { status_.assisted = true; }
    /// Whether it is a challenge that has shown gems to come. It records nothing, so it would
    /// otherwise be a free rehearsal for a game that does.
    [[nodiscard]] bool revealsItsDeal() const {
        return challenge && position().rules.refill && !history.moves().empty();
    }

    [[nodiscard]] bool isTimed() const { return position().rules.time.startSeconds > 0; }
    [[nodiscard]] std::chrono::milliseconds timeLeft() const;
    /// The clock starts at the first move and stops at the end.
    [[nodiscard]] bool isClockRunning() const;
    void spend(std::chrono::milliseconds time);
    /// What went off when time ran out. It is part of position(), though it is no move.
    [[nodiscard]] GridTurn finale() const { return finale_ ? finale_->turn : GridTurn{}; }

    [[nodiscard]] bool canUndo() const {
        return !isTimed() && (status_.retired || history.canUndo());
    }
    [[nodiscard]] bool canRedo() const { return !status_.retired && history.canRedo(); }
    void undo();
    void redo();

    /// "Classic", "Plain", "Daily 2026-12-25", "Puzzle 7" or "Level 3".
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Variant variant() const;

private:
    struct Finale {
        GridPosition position;
        GridTurn turn;
    };

    void playFinaleIfDue();

    GridStatus status_;
    std::optional<Finale> finale_;
};

} // namespace gemline
