#pragma once

#include "core/grid/rules/Shaft.hpp"
#include "core/util/Names.hpp"

#include <cstdint>

namespace gemline {

enum class Mode : std::uint8_t {
    Classic,
    Zen,
    Timed,
    Daily,
    Puzzle,
    Journey,
    Expedition,
    DailyLevel,
    Mine
};

/// Where a mode's board comes from.
enum class BoardSource : std::uint8_t {
    Dealt,      ///< At the size and in the colours that the player chooses, or from a grid file.
    Date,       ///< It is the day's, the same for everyone, and has a par.
    PuzzleBook, ///< It is numbered, and brings its own rules.
    Level,      ///< It is a level's, of the Journey or from a file.
    Shaft,      ///< It is the top of a mine, and brings its own rules.
    Trail,      ///< It is the level that is generated for its number.
    DatedLevel, ///< It is the level that is generated for the day.
};

/// What a mode is played for.
enum class Objective : std::uint8_t {
    Score, ///< It is never won, and only ends.
    EmptyBoard,
    Goals, ///< Those of its GridRules.
};

/// What a finished game leaves in the records.
enum class Recording : std::uint8_t {
    Nothing,
    HighScore,  ///< A place among the games of its Variant.
    DailyMedal, ///< The day's medal, and a day of the streak.
    PuzzleSolved,
    JourneyStars,
    ExpeditionStars,
    DailyStars, ///< The day's stars, and a day of the streak.
};

/// How a game is won or ends. A board that brings its own rules brings its own limits too.
struct EndRules {
    Objective objective = Objective::Score;
    bool reshuffle = true; ///< Otherwise a board with no move ends the game.
    int moveLimit = 0;
    TimeLimit time{};

    [[nodiscard]] constexpr bool hasClock() const { return time.startSeconds > 0; }
    /// Whether only the player can end it.
    [[nodiscard]] constexpr bool isEndless() const {
        return objective == Objective::Score && reshuffle && moveLimit == 0 && !hasClock();
    }
};

/// A mode is three separate choices. Other code asks for the one that it depends on, never which
/// mode it has.
struct ModeRules {
    Mode mode;
    std::string_view name;
    BoardSource source;
    EndRules end;
    Recording recording;
    StageBar stageBar{};

    [[nodiscard]] constexpr bool playsLevels() const { return end.objective == Objective::Goals; }
    [[nodiscard]] constexpr bool generatesLevels() const {
        return source == BoardSource::Trail || source == BoardSource::DatedLevel;
    }
};

inline constexpr auto modeTable = std::to_array<ModeRules>({
    {Mode::Classic,
     "classic",
     BoardSource::Dealt,
     {.reshuffle = false},
     Recording::HighScore,
     {.firstGems = 60, .stepGems = 20, .redraws = 40, .redrawsLost = 4}},
    {Mode::Zen, "zen", BoardSource::Dealt, {}, Recording::HighScore},
    {Mode::Timed,
     "timed",
     BoardSource::Dealt,
     {.time = {.startSeconds = 60, .bonusLimitPerMove = 5, .bonusLimitPerGame = 120}},
     Recording::HighScore},
    {Mode::Daily, "daily", BoardSource::Date, {.moveLimit = 30}, Recording::DailyMedal},
    {Mode::Puzzle,
     "puzzle",
     BoardSource::PuzzleBook,
     {Objective::EmptyBoard},
     Recording::PuzzleSolved},
    {Mode::Journey, "journey", BoardSource::Level, {Objective::Goals}, Recording::JourneyStars},
    {Mode::Expedition,
     "expedition",
     BoardSource::Trail,
     {Objective::Goals},
     Recording::ExpeditionStars},
    {Mode::DailyLevel,
     "daily-level",
     BoardSource::DatedLevel,
     {Objective::Goals},
     Recording::DailyStars},
    {Mode::Mine,
     "mine",
     BoardSource::Shaft,
     {.moveLimit = mineRules.moveLimit},
     Recording::HighScore},
});

constexpr const ModeRules& rulesOf(Mode mode) {
    return rowFor(modeTable, mode, &ModeRules::mode);
}

constexpr auto namesOf(Mode /*tag*/) {
    return namesOfRows(modeTable, &ModeRules::mode);
}

} // namespace gemline
