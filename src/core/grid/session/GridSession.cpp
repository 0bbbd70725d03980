#include "core/grid/session/GridSession.hpp"

#include "core/grid/rules/Finale.hpp"
#include "core/grid/session/GeneratedLevels.hpp"
#include "core/grid/session/Journey.hpp"
#include "core/system/Date.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gemline {

using std::chrono::milliseconds;

std::string_view headlineOf(Ending ending) {
    constexpr auto headlines = std::to_array<Named<Ending>>({{Ending::NoMoves, "No moves left"},
                                                             {Ending::OutOfMoves, "Out of moves"},
                                                             {Ending::TimeUp, "Time is up"},
                                                             {Ending::Solved, "Solved"},
                                                             {Ending::Won, "Level won"},
                                                             {Ending::Retired, "Game ended"},
                                                             {Ending::BurntOut, "A fuse ran out"}});
    return lookUp(headlines, ending);
}

std::string recordedNameOf(Fingerprint content) {
    return fmt::format("{:016x}", content);
}

Recording GridDetails::recording() const {
    if (challenge) return Recording::Nothing;
    const Recording usual = rulesOf(mode).recording;
    if (usual == Recording::DailyMedal && !day()) return Recording::Nothing;
    if (usual == Recording::DailyStars && !dayOfLevel()) return Recording::Nothing;
    if (usual == Recording::JourneyStars && journeyNumber() == 0) return Recording::HighScore;
    return usual;
}

std::optional<Date> GridDetails::day() const {
    return source() == BoardSource::Date ? Date::fromNumber(seed) : std::nullopt;
}

int GridDetails::journeyNumber() const {
    return source() == BoardSource::Level && !ownBoard ? journeyNumberOf(level.name) : 0;
}

int GridDetails::levelNumber() const {
    return source() == BoardSource::Trail ? numberInLevelName(level.name) : journeyNumber();
}

std::optional<Date> GridDetails::dayOfLevel() const {
    if (source() != BoardSource::DatedLevel) return std::nullopt;
    return Date::fromNumber(static_cast<std::uint64_t>(numberInLevelName(level.name)));
}

std::optional<Ending> GridSession::ending() const {
    if (objective() == Objective::EmptyBoard && position().board.gemCount() == 0)
        return Ending::Solved;
    if (position().progress.hasWon) return Ending::Won;
    if (position().progress.hasBurntOut) return Ending::BurntOut;
    if (position().isOutOfMoves()) return Ending::OutOfMoves;
    if (history.position().isOver()) return Ending::NoMoves;
    if (isTimed() && timeLeft() == milliseconds(0)) return Ending::TimeUp;
    if (status_.retired) return Ending::Retired;
    return std::nullopt;
}

GridTurn GridSession::play(Swap swap) {
    if (isOver()) throw std::invalid_argument("The game is over");
    return history.play(swap);
}

void GridSession::retire() {
    if (!isOver()) status_.retired = true;
}

GridPosition GridSession::positionForHint() {
    status_.assisted = status_.hinted = true;
    return position();
}

milliseconds GridSession::timeLeft() const {
    const std::chrono::seconds allowed(position().rules.time.startSeconds +
                                       position().progress.secondsEarned);
    return std::max(allowed - status_.timePlayed, milliseconds(0));
}

bool GridSession::isClockRunning() const {
    return isTimed() && history.played() > 0 && !isOver();
}

void GridSession::spend(milliseconds time) {
    if (!isClockRunning()) return;
    status_.timePlayed += std::min(time, timeLeft());
    playFinaleIfDue();
}

void GridSession::playFinaleIfDue() {
    if (!isTimed() || !position().rules.finale || ending() != Ending::TimeUp) return;
    const GridGame last = history.after(history.played());
    Finale finale{last.position(), {}};
    Random random = last.random();
    setOffSpecials(finale.position, random, &finale.turn.waves);
    finale_ = std::move(finale);
}

void GridSession::undo() {
    if (!canUndo()) return;
    status_.assisted = true;
    if (!std::exchange(status_.retired, false)) history.undo();
}

void GridSession::redo() {
    if (canRedo()) history.redo();
}

std::string GridSession::title() const {
    std::string name = plain ? "Plain" : capitalised(nameOf(mode));
    switch (source()) {
    case BoardSource::Level:
        return journeyNumber() > 0 ? fmt::format("Level {}", journeyNumber()) : "Own level";
    case BoardSource::Trail: return fmt::format("{} {}", name, levelNumber());
    case BoardSource::DatedLevel: return "Level of " + dayOfLevel().value_or(Date{}).toString();
    case BoardSource::PuzzleBook: return fmt::format("{} {}", name, puzzle);
    case BoardSource::Date: return day() ? name + ' ' + day()->toString() : "Practice";
    case BoardSource::Shaft:
    case BoardSource::Dealt: break;
    }
    return name;
}

Variant GridSession::variant() const {
    const GridRules& rules = position().rules;
    return {.mode = mode,
            .size = position().board.size(),
            .colours = rules.colours,
            .specials = rules.specials,
            .plain = plain,
            .ownBoard = ownBoard,
            .day = source() == BoardSource::Date
                       ? seed
                       : static_cast<Seed>(dayOfLevel().value_or(Date{}).number),
            .level = content != 0 ? recordedNameOf(content) : level.name};
}

} // namespace gemline
