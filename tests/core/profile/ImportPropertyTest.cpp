#include "core/profile/ProfileImport.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"
#include "support/Levels.hpp"
#include "support/MemoryStorage.hpp"
#include "support/Profiles.hpp"

#include <algorithm>
#include <array>

namespace gemline::test {
namespace {

constexpr Date firstDayPlayed{2026'12'01};
constexpr int daysPlayed = 3;
constexpr int levelsPlayed = 3;

/// It draws on few games, so that two players often share one, and end it or play it on
/// differently.
class RandomPlayer {
public:
    explicit RandomPlayer(Seed seed) : random_(seed) {}

    void playIn(Profile& profile) {
        for (int step = random_.below(14); step > 0; --step) profile.record(entries());
        if (oneIn(4)) archiveAllOf(profile);
        for (int step = random_.below(5); step > 0; --step) {
            Session game = unfinishedGame();
            profile.begin(game);
            profile.save(game);
        }
        profile.changeSettings([&](Settings& settings) {
            if (oneIn(2)) settings.volume = random_.below(100);
            settings.lessonsSeen.emplace_back(oneIn(2) ? "swap" : "row");
        });
    }

private:
    bool oneIn(int odds) { return random_.below(odds) == 0; }
    GameId idAmong(GameId first, int count) {
        return first + static_cast<GameId>(random_.below(count));
    }

    static Variant variantOf(int game) {
        if (game < 2) return {};
        if (game < 2 + levelsPlayed) return newLevel(game - 1).variant();
        return {.mode = Mode::Daily,
                .day = static_cast<Seed>(firstDayPlayed.plusDays(game % daysPlayed).number)};
    }

    ScoreRecord score() {
        const int game = random_.below(12);
        ScoreRecord record{.id = static_cast<GameId>(game) + 1,
                           .variant = variantOf(game),
                           .score = std::int64_t{300} * random_.below(5),
                           .moves = random_.below(40),
                           .date = firstDayPlayed.plusDays(game % daysPlayed + random_.below(3)),
                           .assisted = oneIn(3),
                           .par = 1000,
                           .gems = random_.below(900),
                           .feats = {random_.below(5000), random_.below(12)},
                           .gaveUp = oneIn(4)};
        if (!record.variant.level.empty()) record.stars = random_.below(4);
        return record;
    }

    DuelRecord duel() {
        return {.id = idAmong(100, 4),
                .result = static_cast<Result>(random_.below(3)),
                .assisted = oneIn(2),
                .longestBlock = random_.below(12),
                .deepestCut = random_.below(900),
                .gaveUp = oneIn(3)};
    }

    Records entries() {
        const int tried = random_.below(30);
        const int solved = random_.below(tried + 1);
        return {.duels = {duel()},
                .scores = {score()},
                .puzzles = {{1 + random_.below(9), oneIn(2), idAmong(200, 9)}},
                .tactics = {tried, solved, 0, random_.below(solved + 1)},
                .helped = {idAmong(300, 20)}};
    }

    static void archiveAllOf(Profile& profile) {
        Records padding;
        for (Fingerprint deal = 1000; deal < 1250; ++deal) padding.helped.insert(deal);
        profile.record(padding);
        profile.record({.helped = {999}});
    }

    template <class Game>
    Session branchOf(Game game, GameId id) {
        game.id = id;
        for (int stretch = 0; stretch < 2; ++stretch) {
            const int moves = random_.below(3);
            game = playedOn(game, moves, static_cast<Seed>(random_.below(2)));
        }
        if (oneIn(4)) game.history.goTo(game.history.played() / 2);
        return game;
    }

    Session unfinishedGame() {
        const GameId id = idAmong(500, 6);
        if (id % 3 == 0) return branchOf(newSession(against(Opponent::Easy)), id);
        return branchOf(
            newSession(GridSetup{.mode = id % 3 == 1 ? Mode::Zen : Mode::Classic, .seed = id}), id);
    }

    Random random_;
};

void checkStandingKept(const Standing& before, const Standing& after) {
    for (const Statistic statistic : allOf<Statistic>()) {
        INFO(nameOf(statistic));
        CHECK(after.statistics()[statistic] >= before.statistics()[statistic]);
    }
    for (int level = 1; level <= levelsPlayed; ++level)
        CHECK(after.journey().bestAt(level).stars >= before.journey().bestAt(level).stars);
    for (const auto& [day, attempt] : before.daily().attempts())
        CHECK(after.daily().medalOn(day) >= before.daily().medalOn(day));
}

template <class Record>
void checkEndingsKept(const std::vector<Record>& before, const std::vector<Record>& after) {
    for (const Record& ending : before) {
        CHECK(std::ranges::any_of(
            after, [&](const Record& any) { return any.id == ending.id && outdoes(any, ending); }));
    }
    for (const Record& ending : after) CHECK(std::ranges::count(after, ending) == 1);
}

std::vector<SaveLabel> gamesIn(const ProfileCopy& profile) {
    std::vector<SaveLabel> labels;
    for (const auto* games : {&profile.games, &profile.setAside}) {
        for (const Session& game : *games) labels.push_back(labelOf(game));
    }
    return labels;
}

void checkAllKept(const ProfileCopy& before, const ProfileCopy& after) {
    checkStandingKept(Standing(before.records), Standing(after.records));
    checkEndingsKept(before.records.scores, after.records.scores);
    checkEndingsKept(before.records.duels, after.records.duels);
    for (const SolvedPuzzle& puzzle : before.records.puzzles)
        CHECK((puzzle.assisted || !present(after.records.solved(puzzle.number)).assisted));
    CHECK(after.records.tactics.solved >= before.records.tactics.solved);
    CHECK(std::ranges::includes(after.records.helped, before.records.helped));
    for (const SaveLabel& game : gamesIn(before)) {
        CHECK((game.isUntouched() || std::ranges::any_of(gamesIn(after), [&](const SaveLabel& any) {
                   return any.hasPassed(game);
               })));
    }
}

} // namespace

TEST_CASE("Imports in any order lose nothing and can be repeated", "[slow]") {
    for (Seed seed = 1; seed <= 100; ++seed) {
        INFO("seed " << seed);
        RandomPlayer player(seed);
        std::array<MemoryStorage::Disk, 3> disks;
        for (MemoryStorage::Disk& disk : disks) {
            Profile profile = profileOn(disk);
            player.playIn(profile);
        }
        for (const auto& [from, to] : {std::pair(0U, 1U), {2U, 1U}, {1U, 0U}, {0U, 2U}}) {
            INFO(from << " into " << to);
            Profile profile = profileOn(disks.at(to));
            const ProfileCopy incoming =
                parseProfile(toDocument(profileOn(disks.at(from)).copy()()), "");
            const ProfileCopy own = profile.copy()();
            profile.import(importOf(incoming, own));
            for (const ProfileCopy& after : {profile.copy()(), profileOn(disks.at(to)).copy()()}) {
                checkAllKept(own, after);
                checkAllKept(incoming, after);
                CHECK(importOf(incoming, after).isEmpty());
            }
        }
    }
}

} // namespace gemline::test
