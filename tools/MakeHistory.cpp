// Fills a data folder with years of records, for the script that measures the window.
// Usage: gemline-make-history FOLDER DAYS

#include "core/profile/Profile.hpp"
#include "core/storage/FolderStorage.hpp"

#include <iostream>
#include <utility>

namespace {

using namespace gemline;

ScoreRecord gameOf(const Variant& variant, Date day, Random& random) {
    return {.id = random.next(),
            .variant = variant,
            .score = std::int64_t{10} * random.below(900),
            .moves = 30,
            .date = day,
            .gems = 100 + random.below(100),
            .stage = 1,
            .feats = {random.below(900), random.below(6), {.flame = random.below(9)}}};
}

template <class Position>
AnyDuel playedAtRandom(DuelSession<Position> game, Random& random) {
    while (!game.isOver()) {
        const auto moves = game.position().legalMoves();
        game.play(moves.begin()[random.below(static_cast<int>(moves.size()))]);
    }
    return game;
}

DuelRecord duelOn(Date day, Random& random) {
    const PerSeat<Player> players{{Player{}, Player{"", Opponent::Easy}}};
    const Seed seed = shortSeed(Random(random.next()));
    const AnyDuel game =
        random.below(2) == 0
            ? playedAtRandom(newSession(RowSetup{.players = players, .seed = seed}), random)
            : playedAtRandom(newSession(VersusSetup{players, seed}), random);
    DuelRecord record = recordOf(game, day).value();
    record.accuracy = 1 + random.below(100);
    return record;
}

/// Five games: the Daily, a level, two of Classic and a duel.
void addDay(Records& records, Date day, Random& random) {
    records.scores.push_back(
        gameOf({.mode = Mode::Daily, .day = static_cast<Seed>(day.number)}, day, random));
    records.scores.back().par = 6000;
    const Level& level = journeyLevel(1 + random.below(journeyLength()));
    records.scores.push_back(
        gameOf({.mode = Mode::Journey, .level = level.card.name}, day, random));
    records.scores.back().stars = random.below(4);
    for (int game = 0; game < 2; ++game) records.scores.push_back(gameOf({}, day, random));
    records.duels.push_back(duelOn(day, random));
}

/// A month at a time, which leaves as many files as playing would.
void run(const std::filesystem::path& folder, int days) {
    Profile profile(std::make_unique<FolderStorage>(folder));
    Random random(1);
    Records month;
    while (days-- > 0) {
        addDay(month, today().plusDays(-days), random);
        if (days % 30 == 0) profile.record(std::exchange(month, {}));
    }
    const std::vector<Notice> troubles = profile.takeNotices();
    if (!troubles.empty()) throw std::runtime_error(troubles.front().detail);
}

} // namespace

int main(int argc, char** argv) {
    try {
        const std::vector<std::string> arguments(argv + 1, argv + argc);
        run(arguments.at(0), std::stoi(arguments.at(1)));
    } catch (const std::exception& error) {
        std::cerr << error.what() << "\nUsage: gemline-make-history FOLDER DAYS\n";
        return 1;
    }
}
