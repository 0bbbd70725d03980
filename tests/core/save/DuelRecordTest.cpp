#include "core/profile/ImportedRecords.hpp"
#include "core/save/format/RecordsSave.hpp"

#include "support/Catch.hpp"
#include "support/Duels.hpp"
#include "support/Profiles.hpp"

namespace gemline::test {
namespace {

constexpr Date dayOfDuels{2026'12'30};

template <class Position>
void checkReplayed(const DuelSession<Position>& game) {
    Records records;
    enter(records, game, dayOfDuels);
    const Records stored = parseRecords(toDocument(records), "");
    REQUIRE(stored == records);
    const auto replay = std::get<DuelSession<Position>>(present(replayOf(stored.duels.at(0))));
    CHECK(replay.id == game.id);
    CHECK(replay.players == game.players);
    CHECK(replay.position() == game.position());
    CHECK(replay.history.moves() == game.history.moves());
    CHECK(replay.winner() == game.winner());
}

Records duelsOfEveryKind() {
    Records records;
    enter(records, wonBy(Seat::One, rowAgainst(friendNamed("Ann"), 1)), dayOfDuels);
    enter(records, playedByCode(rowAgainst(friendNamed("Bo", true), 2, RuleSet::Arcade)),
          dayOfDuels);
    enter(records, wonBy(Seat::One, versusAgainst(rival(Opponent::Expert), 3)), dayOfDuels);
    enter(records, wonBy(Seat::Two, versusAgainst(friendNamed("Ann"), 4)), dayOfDuels);
    return records;
}

} // namespace

TEST_CASE("A finished duel is replayed from its stored record", "[history]") {
    for (Seed seed = 1; seed <= 4; ++seed) {
        for (const RuleSet rules : allOf<RuleSet>()) {
            const RowSession game = playedOn(rowAgainst(rival(Opponent::Easy), seed, rules));
            checkReplayed(game);
            checkReplayed(playedOn(rematch(game)));
            checkReplayed(playedByCode(rowAgainst(friendNamed("Bo", true), seed, rules)));
        }
        VersusSession resigned = playedOn(versusAgainst(friendNamed("Ann"), seed), 3);
        resigned.resign();
        checkReplayed(resigned);
        checkReplayed(playedByCode(versusAgainst(friendNamed("Bo", true), seed)));
    }
}

TEST_CASE("Stored transcripts of both games still lead to their scores", "[history]") {
    const Records records = parseRecords(bytesOf(fixture("v2/records-history.json")), "");
    std::vector<PerSeat<int>> scores;
    scores.reserve(records.duels.size());
    for (const DuelRecord& duel : records.duels)
        scores.push_back(duelOf(present(replayOf(duel))).scoreboard().scores);
    CHECK(scores == std::vector<PerSeat<int>>{{{560, 735}}, {{1990, 1175}}, {{57, 34}}, {{13, 0}}});
    CHECK(records.duels.at(0).lostAfterHelp);
    CHECK(records.duels.at(1).friendName == "Zoë");
}

TEST_CASE("A transcript that is damaged opens no other game", "[history]") {
    const DuelRecord whole = duelsOfEveryKind().duels.at(GENERATE(0U, 2U));
    const auto opensAfter = [&](auto damage) {
        DuelRecord record = whole;
        damage(record.transcript.value());
        return replayOf(record).has_value();
    };
    CHECK(opensAfter([](Transcript& /*whole*/) {}));
    CHECK_FALSE(opensAfter([](Transcript& cut) { cut.moves.pop_back(); }));
    CHECK_FALSE(opensAfter([](Transcript& wrong) { wrong.moves.front() = 255; }));
    CHECK_FALSE(opensAfter([](Transcript& other) { ++other.seed; }));
}

TEST_CASE("A game that its seed does not deal is recorded without a transcript", "[history]") {
    RowSession game = playedOn(rowAgainst(rival(Opponent::Easy), 1));
    game.seed = 2;
    const DuelRecord record = present(recordOf(game, dayOfDuels));
    CHECK(record.score == game.position().scores[Seat::One]);
    CHECK_FALSE(replayOf(record));
}

TEST_CASE("A game by code is recorded for the seat that is here", "[history]") {
    const RowSession game =
        wonBy(Seat::Two,
              newSession(RowSetup{.players = {{friendNamed("Bo", true), Player{}}}, .seed = 1}));
    const DuelRecord record = present(recordOf(game, dayOfDuels));
    CHECK((record.result == Result::Win && record.friendName == "Bo" && !record.opponent));
}

TEST_CASE("Versus and games with friends have their tallies, and Versus counts as a duel",
          "[history]") {
    const Records records = duelsOfEveryKind();
    const Standing standing(records);
    CHECK(standing.statistics()[Statistic::DuelsWon] == 1);
    CHECK(standing.statistics()[Statistic::RuleSetsWon] == 0);
    CHECK(standing.statistics()[Statistic::DuelsOfAnyKind] == 4);
    CHECK(standing.duels().tallyAgainst(Opponent::Expert, GameKind::Grid).wins == 1);
    CHECK(standing.duels().tallyAgainst(Opponent::Expert, GameKind::Row).games() == 0);
    REQUIRE(standing.duels().friends().size() == 2);
    const auto& [name, tally] = standing.duels().friends().front();
    CHECK((name == "Ann" && tally.wins == 1 && tally.losses == 1));
}

TEST_CASE("Duels are imported once, with their accuracy", "[history]") {
    const Records own = duelsOfEveryKind();
    Records judged = own;
    judged.merge(recordOfAccuracy(present(replayOf(own.duels.at(2))), 77, own));
    Records united = unitedRecords(judged, own);
    CHECK(united == judged);
    CHECK(united.duels.at(2).accuracy == 77);
    CHECK(united.merge(own) == Records::Change::None);
}

} // namespace gemline::test
