#pragma once

#include "core/duel/Transcript.hpp"
#include "core/save/format/SaveLabel.hpp"
#include "core/system/Date.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace gemline {

/// From the worst to the best.
enum class Result : std::uint8_t { Loss, Tie, Win };

constexpr auto namesOf(Result /*tag*/) {
    using enum Result;
    return std::to_array<Named<Result>>({{Loss, "loss"}, {Tie, "tie"}, {Win, "win"}});
}

constexpr GameKind gameOf(DuelKind kind) {
    return kind == DuelKind::Versus ? GameKind::Grid : GameKind::Row;
}

/// A finished duel, as it went for the seat that ownSeatIn() gives.
struct DuelRecord {
    GameId id = 0;
    DuelKind kind = DuelKind::Classic;
    std::optional<Opponent> opponent = Opponent::Easy; ///< Empty for a friend.
    Result result = Result::Loss;
    bool assisted = false;
    // 1.0.0 did not record these.
    int longestBlock = 0;
    int deepestCut = 0;  ///< The most points that one move took from the other row.
    int accuracy = 0;    ///< From 1 to 100, once the game has been reviewed.
    bool gaveUp = false; ///< 1.1.0 did not record this, so what its games earned stays earned.
    // Nor these.
    Date date{};
    int score = 0;
    int opposingScore = 0;
    std::string friendName{};
    /// An ending of this game was a loss after help that came too late to make it unrated.
    bool lostAfterHelp = false;
    std::optional<Transcript> transcript{};
    std::string
        arena{}; ///< Such a duel is not rated, since the rivals were measured on no terrain.
    std::string unknownFields{};

    [[nodiscard]] bool isDated() const { return date != Date{}; }
    bool operator==(const DuelRecord&) const = default;
};

/// Before so many moves a duel has hardly begun, and another is as good a try.
inline constexpr int movesOfADuelUnderWay = 10;

/// Whether it was under way when it became assisted.
bool wasHelpedLate(const Duel& game);

/// Of a finished game, for the player's own seat.
Result ownResultOf(const Duel& game);

/// Empty for practice, and for a game between two rivals. The game must be over.
std::optional<DuelRecord> recordOf(const AnyDuel& game, Date date);

/// The finished game. Empty if the record has no transcript, or that does not lead to its scores.
std::optional<AnyDuel> replayOf(const DuelRecord& record);

} // namespace gemline
