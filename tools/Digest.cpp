// Prints what must come out the same on every platform, for a build to be compared with another.
// Usage: gemline-digest FIXTURES   or, for the engine's moves a second:   gemline-digest --speed

#include "core/grid/generator/Expedition.hpp"
#include "core/grid/rules/Deal.hpp"
#include "core/grid/text/GridText.hpp"
#include "core/grid/text/LevelFile.hpp"
#include "core/grid/versus/VersusReview.hpp"
#include "core/row/coach/Review.hpp"
#include "core/row/coach/Tactic.hpp"
#include "core/save/format/RecordsSave.hpp"
#include "core/save/format/SavedGame.hpp"
#include "core/system/Files.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <chrono>
#include <iostream>
#include <set>

namespace {

using namespace gemline;

void printState(const GridSession& game) {
    fmt::print("score {}\n", game.position().progress.score);
    for (const std::string& line : toRows(game.position().board)) fmt::print("{}\n", line);
}

void printState(const RowSession& game) {
    for (const Seat seat : bothSeats)
        fmt::print("{} {}\n", game.position().scores[seat], game.position().rows[seat].toString());
}

void printState(const VersusSession& game) {
    for (const Seat seat : bothSeats) fmt::print("{}\n", game.position().scores[seat]);
    for (const std::string& line : toRows(game.position().grid.board)) fmt::print("{}\n", line);
}

/// A game is replayed, and a game or records then written again.
void printFixture(const std::filesystem::path& path) {
    const std::string name = toUtf8(path.filename());
    if (name.starts_with("records"))
        fmt::print("{}", toDocument(parseRecords(readTextFile(path), path)));
    if (!name.starts_with("grid") && !name.starts_with("row")) return;
    const Session session = parseSavedGame(readTextFile(path), path);
    fmt::print("fixture {}\n{}", name, toSavedGame(session));
    std::visit([](const auto& game) { printState(game); }, session);
}

void printPars() {
    for (const Seed day : {20260101U, 20261229U, 20280229U})
        fmt::print("par {} {}\n", day, newSession(GridSetup{.mode = Mode::Daily, .seed = day}).par);
}

void printGeneratedLevels() {
    for (const int number : {6, 13, expeditionNumbers.most})
        fmt::print("{}", toLevelFile(finished(expeditionLevelInSteps(number))));
    fmt::print("{}", toLevelFile(finished(dayLevelInSteps(Date{20261229}))));
}

void printDuel(RuleSet rules, Opponent opponent) {
    RowSession game = newSession(RowSetup{.rules = rules, .seed = 7});
    fmt::print("duel {} {}", nameOf(rules), nameOf(opponent));
    while (!game.isOver()) {
        const RowMove move = chooseMove(opponent, game.position());
        fmt::print(" {}:{}", nameOf(move.row), move.gap);
        game.play(move);
    }
    fmt::print(" accuracy {}\n", accuracyOf(reviewOf(game.history), Seat::One).value_or(0));
}

void printVersus(Opponent opponent) {
    VersusSession game = newSession(VersusSetup{.seed = 7});
    fmt::print("versus {}", nameOf(opponent));
    while (!game.isOver()) {
        const Swap move = chooseMove(opponent, game.position());
        fmt::print(", {}", toString(move));
        game.play(move);
    }
    fmt::print(" accuracy {}\n",
               accuracyOf(finished(reviewInSteps(game.history)), Seat::One).value_or(0));
}

void printDigest(const std::filesystem::path& fixtures) {
    std::set<std::filesystem::path> inOrder;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(fixtures)) {
        if (entry.path().extension() == ".json") inOrder.insert(entry.path());
    }
    for (const auto& path : inOrder) printFixture(path);
    printPars();
    printGeneratedLevels();
    for (const RuleSet rules : allOf<RuleSet>()) {
        for (const Opponent opponent : allOf<Opponent>()) printDuel(rules, opponent);
    }
    for (const Opponent opponent : allOf<Opponent>()) printVersus(opponent);
    for (const Seed seed : {1U, 2U, 3U})
        fmt::print("tactic {}\n", tacticFor(seed).position.rows[Seat::One].toString());
}

/// The same random moves as gemline-cli bench plays with specials.
void printSpeed() {
    constexpr int games = 50'000;
    const GridRules rules{.specials = true};
    Random random(1);
    double moves = 0;
    const auto start = std::chrono::steady_clock::now();
    for (int number = 0; number < games; ++number) {
        const Random future(random.next());
        GridGame game({rules, dealBoard(8, 8, rules.colours, random)}, future);
        while (true) {
            const SwapList legal = game.position().legalMoves();
            if (legal.empty()) break;
            game.playUnrecorded(randomSwap(legal, random));
        }
        moves += game.position().progress.moves;
    }
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    fmt::print("{:.0f}\n", moves / time.count());
}

} // namespace

int main(int argc, char** argv) {
    try {
        const std::string argument = std::vector<std::string>(argv, argv + argc).at(1);
        argument == "--speed" ? printSpeed() : printDigest(argument);
    } catch (const std::exception& error) {
        std::cerr << error.what() << "\nUsage: gemline-digest FIXTURES|--speed\n";
        return 1;
    }
}
