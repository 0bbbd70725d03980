#include "core/codes/GameSoFar.hpp"
#include "core/codes/Receipt.hpp"

#include "support/Catch.hpp"
#include "support/Codes.hpp"

namespace gemline::test {
namespace {

std::string costliestName() {
    std::string name;
    for (int i = 0; i < longestName; ++i) name += "💎";
    return name;
}

Receipt receiptOf(const AnyDuel& friendsSide, const AnyDuel& kept) {
    return receiptFor(atFriends(friendsSide), kept);
}

std::optional<CodeFault> refusalOf(const AnyDuel& friendsSide, const AnyDuel& kept) {
    return faultOf([&] { receiptOf(friendsSide, kept); });
}

} // namespace

TEST_CASE("Endings that cross are called so, and do not spoil the rematch", "[codes]") {
    const AnyDuel sent = afterTurn(newGameByCode());
    const AnyDuel ann = afterResigning(sent);
    const AnyDuel bob = afterResigning(atFriends(sent));
    CHECK(receiptOf(bob, ann).kind == Receipt::Kind::Crossed);
    CHECK(duelOf(receiptOf(bob, ann).game).resigned() == Seat::One);
    const AnyDuel annsNext = rematch(std::get<RowSession>(ann));
    const AnyDuel bobsNext = afterTurn(rematch(std::get<RowSession>(bob)));
    const Receipt receipt = receiptOf(bobsNext, annsNext);
    CHECK(receipt.kind == Receipt::Kind::NextTurn);
    CHECK(gameSoFar(receipt.game).follows(gameSoFar(annsNext)));
}

TEST_CASE("Whole games pass by code, in at most 300 characters a turn", "[codes]") {
    const DuelKind kind =
        GENERATE(DuelKind::Classic, DuelKind::Arcade, DuelKind::Runs, DuelKind::Versus);
    const Seed seed = ~Seed{0} - GENERATE(0U, 1U, 2U, 3U);
    AnyDuel sender = afterTurn(newGameByCode(kind, costliestName(), seed), seed);
    AnyDuel receiver = atFriends(sender);
    ownPlayerIn(receiver).name = costliestName();
    while (!duelOf(receiver).isOver()) {
        std::swap(sender, receiver);
        sender = afterTurn(sender, seed);
        REQUIRE(turnCodeOf(sender).size() <= 300);
        const Receipt receipt = receiptOf(sender, receiver);
        receiver = receipt.game;
        REQUIRE(receipt.kind == Receipt::Kind::NextTurn);
        REQUIRE(gameSoFar(receiver) == gameSoFar(sender));
        REQUIRE(duelOf(receiver).scoreboard().scores == duelOf(sender).scoreboard().scores);
    }
    CHECK(friendIn(receiver).name == costliestName());
    CHECK(ownSeatIn(duelOf(receiver)) != ownSeatIn(duelOf(sender)));
}

TEST_CASE("A code that brings nothing leaves the game as it is", "[codes]") {
    const AnyDuel first = afterTurn(newGameByCode(GENERATE(DuelKind::Classic, DuelKind::Versus)));
    const AnyDuel answer = answerTo(first);
    const AnyDuel second = receiptOf(answer, first).game;
    const AnyDuel third = afterTurn(second);
    const auto check = [](const AnyDuel& sent, const AnyDuel& kept, Receipt::Kind expected) {
        const Receipt receipt = receiptOf(sent, kept);
        CHECK(receipt.kind == expected);
        CHECK(isSameState(receipt.game, kept));
    };
    check(answer, second, Receipt::Kind::Again);
    check(answer, third, Receipt::Kind::Old);
    check(first, first, Receipt::Kind::Own);
    check(first, third, Receipt::Kind::Own);
    check(answerTo(third), afterResigning(third), Receipt::Kind::Crossed);
}

TEST_CASE("A code that rewrites the game, or plays the other side, is refused", "[codes]") {
    const AnyDuel fresh = newGameByCode(GENERATE(DuelKind::Classic, DuelKind::Versus));
    const AnyDuel first = afterTurn(fresh);
    const AnyDuel answer = answerTo(first);
    const AnyDuel second = receiptOf(answer, first).game;
    CHECK(refusalOf(answerTo(afterTurn(fresh, 77)), first) == CodeFault::Rewrites);
    CHECK(refusalOf(afterTurn(atFriends(first), 77), second) == CodeFault::Rewrites);
    CHECK(refusalOf(afterTurn(afterTurn(answer)), first) == CodeFault::MovesForYou);
    CHECK(refusalOf(atFriends(afterResigning(first)), first) == CodeFault::MovesForYou);

    AnyDuel boasting = answer;
    std::visit([](Duel& any) { any.earlierGames.wins[Seat::Two] = 9; }, boasting);
    CHECK(duelOf(receiptOf(boasting, first).game).earlierGames == Series{});
    CHECK(faultOf([&] { atFriends(fresh); }) == CodeFault::Impossible);
}

TEST_CASE("A resignation counts even if it crosses a move", "[codes]") {
    const AnyDuel first = afterTurn(newGameByCode());
    const AnyDuel answer = answerTo(first);
    const Receipt receipt = receiptOf(afterResigning(first), answer);
    CHECK(duelOf(receipt.game).winner() == Seat::Two);
    CHECK(duelOf(receipt.game).scoreboard().played == 2);
    CHECK(receiptOf(afterResigning(first), receipt.game).kind == Receipt::Kind::Again);
}

TEST_CASE("A friend cannot change the player's name", "[codes]") {
    const AnyDuel first = afterTurn(newGameByCode());
    AnyDuel answer = answerTo(first);
    friendIn(answer).name = "Loser";
    AnyDuel game = receiptOf(answer, first).game;
    CHECK(ownPlayerIn(game).name == "Ann");
    CHECK(friendIn(game).name == "Bob");
}

} // namespace gemline::test
