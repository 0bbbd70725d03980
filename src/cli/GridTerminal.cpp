#include "cli/GridTerminal.hpp"

#include "cli/ByCode.hpp"
#include "cli/ChallengeLines.hpp"
#include "cli/MechanicLines.hpp"
#include "cli/Pictures.hpp"
#include "core/codes/ChallengeCode.hpp"
#include "core/grid/search/Hint.hpp"
#include "core/grid/text/GridText.hpp"
#include "core/grid/text/Symbols.hpp"
#include "core/profile/OwnName.hpp"
#include "core/util/Text.hpp"

#include <utility>

namespace gemline::cli {

GridTerminal::GridTerminal(const Console& console, Profile& profile, GridSession game)
    : TerminalGame(console, profile), game_(std::move(game)) {
    addHistoryCommands(game_);
    add({"hint", "Suggest a move", [this](std::string_view /*argument*/) { hint(); }});
    add({"end", "End the game and record its score", [this](std::string_view /*argument*/) {
             game_.retire();
             changed();
         }});
    add({"share NAME", "Print a finished game as a challenge to send; the name may be left out",
         [this](std::string_view name) { share(name); }});
    if (game_.objective() == Objective::EmptyBoard) {
        console.say("Gem Grid, {}: clear the board in {}", game_.title(),
                    counted(game_.position().rules.moveLimit, "move"));
    } else {
        console.say("Gem Grid, {}, seed {}", game_.title(), game_.seed);
    }
    if (game_.position().rules.specials) console.say("Special gems: {}", legendOfSpecials());
    if (game_.isLevel()) introduceLevel();
    explainTerrain();
    if (game_.challenge) introduceChallenge(console, game_, profile);
}

void GridTerminal::introduceLevel() const {
    console().say("{}{}{}", game_.level.title, game_.level.lesson.empty() ? "" : ": ",
                  game_.level.lesson);
}

void GridTerminal::explainTerrain() const {
    const Board& start = game_.history.start().position().board;
    std::string legend;
    for (const Terrain terrain : allOf<Terrain>()) {
        if (isObstacle(terrain) && start.countOf(familyOf(terrain)) > 0)
            legend += (legend.empty() ? "" : ", ") + legendOf(terrain);
    }
    if (!legend.empty()) console().say("Terrain: {}", legend);
    for (const std::string_view rule : rulesToExplainOn(start)) console().say("{}", rule);
}

std::string_view GridTerminal::howToMove() const {
    return howToSwap;
}

void GridTerminal::show() {
    draw(console(), game_);
    if (game_.challenge) printChallenge(console(), game_);
}

bool GridTerminal::tryMove(std::string_view text) {
    const auto swap = parseSwap(text);
    if (!swap) return false;
    if (const auto refusal = whyNotLegal(game_.position(), *swap)) {
        console().say("{}", *refusal);
    } else {
        report(game_.play(*swap));
        changed();
    }
    return true;
}

void GridTerminal::report(const GridTurn& turn) const {
    for (const Wave& wave : turn.waves) {
        const auto gems = std::ranges::count_if(
            wave.cleared, [](const PlacedTile& any) { return any.tile.isGem(); });
        if (wave.number == 0) {
            if (wave.isFinale) console().say("Moves left become specials: +{}", wave.points);
            if (!wave.isFinale && !wave.combo && !wave.changed.empty())
                console().say("The {} spreads.", nameOf(wave.changed.front().tile.terrain));
            continue;
        }
        if (wave.combo)
            console().say("Combined a {} and a {}", nameOf(wave.combo->one),
                          nameOf(wave.combo->other));
        console().say("Cleared {}: +{}", counted(gems, "gem"), wave.points);
        for (const PlacedTile& made : wave.created) {
            console().say("Made a {}", nameOf(made.tile.special));
        }
    }
    if (turn.stagesGained > 0) console().say("Level {}", game_.position().progress.stage);
    if (turn.shuffled) console().say("That left no move, so the board is shuffled.");
}

void GridTerminal::hint() {
    if (game_.isOver()) return console().say("The game is over.");
    const auto swap = hintFor(game_.positionForHint());
    console().say("Hint: {}", swap ? toString(*swap) : "undo; it cannot be solved from here");
    autosave();
}

void GridTerminal::share(std::string_view name) const {
    if (!isValidName(name))
        return console().say("A name is plain text of at most {} characters.", longestName);
    const auto code =
        challengeCodeOf(game_, name.empty() ? ownName(profile().settings()) : std::string(name));
    if (const auto* refusal = std::get_if<ChallengeRefusal>(&code))
        return console().say("{}", describe(*refusal));
    printCode(console(), std::get<std::string>(code));
}

} // namespace gemline::cli
