#pragma once

#include "core/grid/rules/GridRules.hpp"
#include "core/util/Names.hpp"

#include <cstdint>

namespace gemline {

enum class Mode : std::uint8_t { Classic, Zen, Timed, Daily, Puzzle, Journey };

/// Where a mode's board comes from.
enum class BoardSource : std::uint8_t {
    Player,     ///< It is dealt at the size and in the colours that the player chooses.
    Date,       ///< It is the day's, the same for everyone, and has a par.
    PuzzleBook, ///< It is numbered, brings its own rules, and is won by emptying it.
    Level,      ///< It is a level's, of the Journey or from a file, and is won by its goals.
};

/// All that tells one mode from another. Other code asks this, never which mode it has.
struct ModeRules {
    Mode mode;
    std::string_view name;
    BoardSource source = BoardSource::Player;
    bool reshuffle = true;
    int moveLimit = 0;
    StageBar stageBar{};
    TimeLimit time{};

    [[nodiscard]] constexpr bool hasChoiceOfBoard() const { return source == BoardSource::Player; }
    [[nodiscard]] constexpr bool isDated() const { return source == BoardSource::Date; }
    [[nodiscard]] constexpr bool isFromBook() const { return source == BoardSource::PuzzleBook; }
    [[nodiscard]] constexpr bool hasGoals() const { return source == BoardSource::Level; }
    [[nodiscard]] constexpr bool hasClock() const { return time.startSeconds > 0; }
    [[nodiscard]] constexpr bool isEndless() const {
        return hasChoiceOfBoard() && reshuffle && !hasClock();
    }
    [[nodiscard]] constexpr bool hasStageBar() const { return stageBar.firstGems > 0; }
};

inline constexpr auto modeTable = std::to_array<ModeRules>({
    {.mode = Mode::Classic,
     .name = "classic",
     .reshuffle = false,
     .stageBar = {.firstGems = 60, .stepGems = 20, .redraws = 40, .redrawsLost = 4}},
    {.mode = Mode::Zen, .name = "zen"},
    {.mode = Mode::Timed,
     .name = "timed",
     .time = {.startSeconds = 60, .bonusLimitPerMove = 5, .bonusLimitPerGame = 120}},
    {.mode = Mode::Daily, .name = "daily", .source = BoardSource::Date, .moveLimit = 30},
    {.mode = Mode::Puzzle, .name = "puzzle", .source = BoardSource::PuzzleBook},
    {.mode = Mode::Journey, .name = "journey", .source = BoardSource::Level},
});

constexpr const ModeRules& rulesOf(Mode mode) {
    return rowFor(modeTable, mode, &ModeRules::mode);
}

constexpr auto namesOf(Mode /*tag*/) {
    return namesOfRows(modeTable, &ModeRules::mode);
}

} // namespace gemline
