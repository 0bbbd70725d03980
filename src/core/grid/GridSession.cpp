#include "core/grid/GridSession.hpp"

#include "core/Text.hpp"
#include "core/grid/Deal.hpp"
#include "core/grid/Hint.hpp"
#include "core/grid/Puzzles.hpp"
#include "core/system/Date.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gemline {
namespace {

using std::chrono::milliseconds;

bool isPlain(const GridSession& session) {
    return session.mode == Mode::Classic && session.position().rules.levels.firstGems == 0;
}

GridSession dealtSession(const GridSetup& setup, Seed seed) {
    const GridRules rules = rulesFor(setup);
    Random random(seed);
    Board board = dealBoard(setup.height, setup.width, rules.colours, random);
    return {{.id = freshGameId(), .mode = setup.mode, .seed = seed},
            History(GridGame({rules, std::move(board)}, random))};
}

int coloursNeededBy(const Grid& grid) {
    const std::string letters = grid.toString();
    int colours = mostColours;
    while (colours > fewestColours && letters.find(gemLetter(colours - 1)) == std::string::npos) {
        --colours;
    }
    return colours;
}

std::string dayOf(Seed seed) {
    constexpr Range<Seed> dates{2000'01'01, 9999'12'31};
    return dates.contains(seed) ? Date{static_cast<int>(seed)}.toString() : std::to_string(seed);
}

} // namespace

std::string_view headlineOf(Ending ending) {
    constexpr auto headlines = std::to_array<std::string_view>(
        {"No moves left", "Out of moves", "Time is up", "Solved", "Game ended"});
    return headlines.at(static_cast<std::size_t>(ending));
}

std::optional<Ending> GridSession::ending() const {
    if (mode == Mode::Puzzle && position().board.gemCount() == 0) return Ending::Solved;
    if (position().isOutOfMoves()) return Ending::OutOfMoves;
    if (position().isOver()) return Ending::NoMoves;
    if (isTimed() && timeLeft() == milliseconds(0)) return Ending::TimeUp;
    if (retired) return Ending::Retired;
    return std::nullopt;
}

milliseconds GridSession::timeLeft() const {
    const std::chrono::seconds allowed(position().rules.time.startSeconds +
                                       position().progress.secondsEarned);
    return std::max(allowed - timePlayed, milliseconds(0));
}

bool GridSession::isClockRunning() const {
    return isTimed() && history.played() > 0 && !isOver();
}

void GridSession::spend(milliseconds time) {
    if (isClockRunning()) timePlayed += std::min(time, timeLeft());
}

void GridSession::undo() {
    if (!canUndo()) return;
    assisted = true;
    if (!std::exchange(retired, false)) history.undo();
}

void GridSession::redo() {
    if (canRedo()) history.redo();
}

std::string GridSession::title() const {
    if (mode == Mode::Puzzle) return fmt::format("Puzzle {}", puzzle);
    if (mode == Mode::Daily) return "Daily " + dayOf(seed);
    return isPlain(*this) ? "Plain" : capitalised(nameOf(mode));
}

std::string GridSession::variant() const {
    if (hasFixedBoard(mode)) return title();
    const GridRules& rules = position().rules;
    const Grid& grid = position().board.grid();
    const std::string_view extra = rules.specials ? "" : ", no specials";
    return fmt::format("{}{}x{}, {} colours{}", ownBoard ? "Own " : "", grid.height(), grid.width(),
                       rules.colours, isPlain(*this) ? ", plain" : extra);
}

GridSession newSession(const GridSetup& setup) {
    if (setup.mode == Mode::Puzzle) {
        return {{.id = freshGameId(), .mode = Mode::Puzzle, .puzzle = setup.puzzle},
                History(GridGame(puzzle(setup.puzzle), Random(0)))};
    }
    if (setup.mode != Mode::Daily) return dealtSession(setup, setup.seed.value_or(freshSeed()));

    const Seed day = setup.seed.value_or(static_cast<Seed>(today().number));
    GridSession daily = dealtSession({.mode = Mode::Daily}, day);
    daily.par = parOf(daily.history.start());
    return daily;
}

SettledGame sessionOnBoard(const Grid& grid, GridSetup setup) {
    const Board loaded(grid);
    setup.colours = coloursNeededBy(grid);
    const Seed seed = setup.seed.value_or(freshSeed());
    Random random(seed);
    GridPosition position{rulesFor(setup), loaded};
    GridTurn settling = position.settle(random);
    return {{{.id = freshGameId(), .mode = setup.mode, .seed = seed, .ownBoard = true},
             History(GridGame(position, random))},
            {loaded, std::move(settling)}};
}

GridSetup setupLike(const GridSession& session) {
    if (session.mode == Mode::Daily) return {.mode = Mode::Daily};
    const GridPosition& position = session.position();
    return {.mode = session.mode,
            .height = dealtSides.clamp(position.board.grid().height()),
            .width = dealtSides.clamp(position.board.grid().width()),
            .colours = position.rules.colours,
            .specials = position.rules.specials,
            .plain = isPlain(session),
            .puzzle = std::clamp(session.puzzle, 1, puzzleCount())};
}

} // namespace gemline
