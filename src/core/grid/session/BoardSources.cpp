#include "core/grid/session/BoardSources.hpp"

#include "core/grid/rules/Deal.hpp"
#include "core/grid/search/Hint.hpp"
#include "core/grid/session/GeneratedLevels.hpp"
#include "core/grid/session/Journey.hpp"
#include "core/grid/session/Puzzles.hpp"
#include "core/grid/text/GoalText.hpp"
#include "core/grid/text/LevelFile.hpp"
#include "core/grid/text/LevelText.hpp"
#include "core/system/Files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gemline {
namespace {

bool leavesOutStages(const GridSetup& setup) {
    return setup.plain && rulesOf(setup.mode).stageBar.firstGems > 0;
}

GridDetails detailsFor(const GridSetup& setup, Seed seed) {
    return {.id = freshGameId(), .mode = setup.mode, .seed = seed, .plain = leavesOutStages(setup)};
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

GridSession levelSession(const Level& level, Seed seed, Mode mode = Mode::Journey) {
    return {{.id = freshGameId(), .mode = mode, .seed = seed, .level = level.card},
            History(level.deal(seed))};
}

GridSession mineSession(const GridSetup& setup, Seed seed) {
    return {detailsFor(setup, seed), History(dealMine(mineRules, Random(seed)))};
}

GridSession datedSession(const GridSetup& setup) {
    const Seed day = setup.seed.value_or(static_cast<Seed>(today().number));
    return dealtSession({.mode = setup.mode, .combos = setup.combos}, day);
}

GridSession bookSession(Mode mode, int number) {
    return {{.id = freshGameId(), .mode = mode, .puzzle = number},
            History(GridGame(puzzle(number), Random(0)))};
}

GridSession sessionOnLevelFile(const std::filesystem::path& path) {
    GridSession session = sessionOnLevel(parseLevel(readTextFile(path), path), std::nullopt);
    session.levelFile = path;
    return session;
}

/// The same board from its start, as a new game with new refills.
GridSession retryOf(const GridSession& session) {
    GridDetails details = static_cast<const GridDetails&>(session);
    details.id = freshGameId();
    details.seed = freshSeed();
    return {details, History(GridGame(session.history.start().position(), Random(details.seed)))};
}

Steps<GridSession> generatedSessionInSteps(const GridSetup& setup) {
    return
        [setup, steps = levelInSteps(GeneratedLevelId::of(setup))]() -> std::optional<GridSession> {
            const std::optional<Level> level = steps();
            return level ? std::optional(sessionOnGenerated(*level, setup)) : std::nullopt;
        };
}

GridSession sessionLackingPar(const GridSetup& setup) {
    switch (rulesOf(setup.mode).source) {
    case BoardSource::PuzzleBook: return bookSession(setup.mode, setup.puzzle);
    case BoardSource::Date: return datedSession(setup);
    case BoardSource::Level:
        return levelSession(journeyLevel(setup.level), setup.seed.value_or(freshSeed()));
    case BoardSource::Shaft: return mineSession(setup, setup.seed.value_or(freshSeed()));
    case BoardSource::Trail:
    case BoardSource::DatedLevel: return finished(generatedSessionInSteps(setup));
    case BoardSource::Dealt: break;
    }
    return dealtSession(setup, setup.seed.value_or(freshSeed()));
}

} // namespace

GridSession newSession(const GridSetup& setup) {
    return finished(newSessionInSteps(setup));
}

Steps<GridSession> newSessionInSteps(const GridSetup& setup) {
    if (rulesOf(setup.mode).generatesLevels()) return generatedSessionInSteps(setup);
    if (rulesOf(setup.mode).source != BoardSource::Date)
        return [setup] { return sessionLackingPar(setup); };
    GridSession session = sessionLackingPar(setup);
    Steps<std::int64_t> search = parInSteps(session.history.start());
    return [session = std::move(session),
            search = std::move(search)]() mutable -> std::optional<GridSession> {
        const auto par = search();
        if (!par) return std::nullopt;
        session.par = *par;
        return session;
    };
}

GridSession sessionOnGenerated(const Level& level, const GridSetup& setup) {
    // A day's seed is its date, and chooses the level. Its gems are fresh at each try.
    const bool seedsTheGems = rulesOf(setup.mode).source == BoardSource::Trail;
    return levelSession(level, seedsTheGems && setup.seed ? *setup.seed : freshSeed(), setup.mode);
}

Fingerprint contentOf(const Level& level) {
    std::string text = fmt::format("{} {}", level.rules.colours, level.rules.moveLimit);
    if (level.rules.colourOrder != usualColourOrder) text += level.rules.coloursInPlay().letters();
    for (const Goal& goal : level.rules.goals) text += '/' + toString(goal);
    for (const std::string& row : toLevelRows(level.layout)) text += '/' + row;
    return fingerprintOf(text);
}

GridSession sessionOnLevel(const Level& level, std::optional<Seed> seed) {
    GridSession session = levelSession(level, seed.value_or(freshSeed()));
    session.ownBoard = true;
    session.content = contentOf(level);
    return session;
}

GridSession anotherLike(const GridSession& session) {
    return finished(anotherInSteps(session));
}

Steps<GridSession> anotherInSteps(const GridSession& session) {
    if (session.challenge)
        return [session] {
            return GridSession(static_cast<const GridDetails&>(session),
                               History(session.history.start()));
        };
    if (!session.levelFile.empty())
        return [path = session.levelFile] { return sessionOnLevelFile(path); };
    if (session.source() == BoardSource::Level && session.ownBoard)
        return [session] { return retryOf(session); };
    GridSetup setup = setupLike(session);
    if (session.source() == BoardSource::Date) setup.seed = session.seed;
    return newSessionInSteps(setup);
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
    details.content = fingerprintOf(grid.toString());
    return {{details, History(GridGame(position, random))}, {loaded, std::move(settling)}};
}

Variant variantFor(const GridSetup& setup) {
    if (rulesOf(setup.mode).source == BoardSource::Shaft)
        return {setup.mode, shaftSize, mineRules.colours};
    const GridRules rules = rulesFor(setup);
    return {setup.mode,
            {setup.height, setup.width},
            rules.colours,
            rules.specials,
            leavesOutStages(setup)};
}

GridSetup setupLike(const GridSession& session) {
    if (session.source() == BoardSource::Date) return {.mode = session.mode};
    if (const auto day = session.dayOfLevel()) return {.mode = session.mode, .seed = day->number};
    const GridPosition& position = session.position();
    return {.mode = session.mode,
            .height = dealtSides.clamp(position.board.grid().height()),
            .width = dealtSides.clamp(position.board.grid().width()),
            .colours = position.rules.colours,
            .specials = position.rules.specials,
            .plain = session.plain,
            .puzzle = std::clamp(session.puzzle, 1, puzzleCount()),
            .level = expeditionNumbers.clamp(session.levelNumber())};
}

} // namespace gemline
