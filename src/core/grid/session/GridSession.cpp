#include "core/grid/session/GridSession.hpp"

#include "core/grid/rules/Deal.hpp"
#include "core/grid/rules/Finale.hpp"
#include "core/grid/search/Hint.hpp"
#include "core/grid/session/Journey.hpp"
#include "core/grid/session/Puzzles.hpp"
#include "core/system/Date.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gemline {
namespace {

using std::chrono::milliseconds;

GridDetails detailsFor(const GridSetup& setup, Seed seed) {
    return {.id = freshGameId(),
            .mode = setup.mode,
            .seed = seed,
            .plain = setup.plain && rulesOf(setup.mode).hasStageBar()};
}

GridSession dealtSession(const GridSetup& setup, Seed seed) {
    const GridRules rules = rulesFor(setup);
    Random random(seed);
    Board board = dealBoard(setup.height, setup.width, rules.colours, random);
    return {detailsFor(setup, seed), History(GridGame({rules, std::move(board)}, random))};
}

int coloursNeededBy(const Grid& grid) {
    const std::string letters = grid.toString();
    int colours = mostColours;
    while (colours > fewestColours && letters.find(gemLetter(colours - 1)) == std::string::npos) {
        --colours;
    }
    return colours;
}

GridSession levelSession(const Level& level, Seed seed) {
    return {{.id = freshGameId(), .mode = Mode::Journey, .seed = seed, .level = level.card},
            History(level.deal(seed))};
}

GridSession datedSession(const GridSetup& setup) {
    const Seed day = setup.seed.value_or(static_cast<Seed>(today().number));
    GridSession session = dealtSession({.mode = setup.mode, .combos = setup.combos}, day);
    session.par = parOf(session.history.start());
    return session;
}

GridSession bookSession(Mode mode, int number) {
    return {{.id = freshGameId(), .mode = mode, .puzzle = number},
            History(GridGame(puzzle(number), Random(0)))};
}

} // namespace

std::string_view headlineOf(Ending ending) {
    constexpr auto headlines = std::to_array<Named<Ending>>({{Ending::NoMoves, "No moves left"},
                                                             {Ending::OutOfMoves, "Out of moves"},
                                                             {Ending::TimeUp, "Time is up"},
                                                             {Ending::Solved, "Solved"},
                                                             {Ending::Won, "Level won"},
                                                             {Ending::Retired, "Game ended"}});
    return lookUp(headlines, ending);
}

std::optional<Ending> GridSession::ending() const {
    if (modeRules().isFromBook() && position().board.gemCount() == 0) return Ending::Solved;
    if (position().progress.hasWon) return Ending::Won;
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
    status_.assisted = true;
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
    if (modeRules().hasGoals()) {
        const int number = ownBoard ? 0 : journeyNumberOf(level.name);
        return number > 0 ? fmt::format("Level {}", number) : "Own level";
    }
    const std::string name = plain ? "Plain" : capitalised(nameOf(mode));
    if (modeRules().isFromBook()) return fmt::format("{} {}", name, puzzle);
    return modeRules().isDated() ? name + ' ' + variant().toString() : name;
}

Variant GridSession::variant() const {
    const GridRules& rules = position().rules;
    return {.mode = mode,
            .size = position().board.size(),
            .colours = rules.colours,
            .specials = rules.specials,
            .plain = plain,
            .ownBoard = ownBoard,
            .day = modeRules().isDated() ? seed : 0,
            .level = level.name};
}

GridSession newSession(const GridSetup& setup) {
    switch (rulesOf(setup.mode).source) {
    case BoardSource::PuzzleBook: return bookSession(setup.mode, setup.puzzle);
    case BoardSource::Date: return datedSession(setup);
    case BoardSource::Level:
        return levelSession(journeyLevel(setup.level), setup.seed.value_or(freshSeed()));
    case BoardSource::Player: break;
    }
    return dealtSession(setup, setup.seed.value_or(freshSeed()));
}

GridSession sessionOnLevel(const Level& level, std::optional<Seed> seed) {
    GridSession session = levelSession(level, seed.value_or(freshSeed()));
    session.ownBoard = true;
    return session;
}

GridSession retryOf(const GridSession& session) {
    GridDetails details = static_cast<const GridDetails&>(session);
    details.id = freshGameId();
    details.seed = freshSeed();
    return {details, History(GridGame(session.history.start().position(), Random(details.seed)))};
}

SettledGame sessionOnBoard(const Grid& grid, GridSetup setup) {
    const Board loaded(grid);
    setup.colours = coloursNeededBy(grid);
    const Seed seed = setup.seed.value_or(freshSeed());
    Random random(seed);
    GridPosition position{rulesFor(setup), loaded};
    GridTurn settling = position.settle(random);
    GridDetails details = detailsFor(setup, seed);
    details.ownBoard = true;
    return {{details, History(GridGame(position, random))}, {loaded, std::move(settling)}};
}

GridSetup setupLike(const GridSession& session) {
    if (session.modeRules().isDated()) return {.mode = session.mode};
    const GridPosition& position = session.position();
    return {.mode = session.mode,
            .height = dealtSides.clamp(position.board.grid().height()),
            .width = dealtSides.clamp(position.board.grid().width()),
            .colours = position.rules.colours,
            .specials = position.rules.specials,
            .plain = session.plain,
            .puzzle = std::clamp(session.puzzle, 1, puzzleCount()),
            .level = session.modeRules().hasGoals()
                         ? std::max(journeyNumberOf(session.level.name), 1)
                         : 1};
}

} // namespace gemline
