#include "core/profile/OwnName.hpp"

#include "support/Catch.hpp"
#include "support/Codes.hpp"
#include "support/RowTester.hpp"

namespace gemline::test {
namespace {

void pasteInto(Tester& tester, std::string text) {
    tester.app().handle(ui::Typed{std::move(text), true});
    tester.look();
}

AnyDuel gameOnClipboard(Tester& tester) {
    return openTurn(findCode(tester.clipboard()));
}

void placeAGem(Tester& tester) {
    tester.click(placeOf(tester, RowMove{Seat::One, 0}));
    tester.waitUntil([&] { return tester.has("share"); });
}

} // namespace

TEST_CASE("A guest gives a name, sees the friend's move played, and answers", "[codes]") {
    Tester tester;
    pasteInto(tester, "Play me! " + turnCodeOf(afterTurn(newGameByCode())));
    CHECK(tester.sees("Ann invites you to play"));
    tester.type("Bob");
    tester.press(Key::Enter);
    CHECK(tester.sees("Ann's move"));
    CHECK(tester.sees("All square"));
    tester.press(Key::Enter);
    tester.wait(3);
    CHECK_FALSE(tester.sees("All square"));
    CHECK(tester.sees("Your turn"));
    CHECK_FALSE(tester.has("hint"));
    CHECK_FALSE(tester.has("undo"));

    placeAGem(tester);
    tester.click(placeOf(tester, RowMove{Seat::Two, 0}));
    tester.press(ctrl(Key::Z));
    tester.click("share");
    CHECK(tester.sees("The code is copied"));
    AnyDuel answer = gameOnClipboard(tester);
    CHECK(duelOf(answer).scoreboard().played == 2);
    CHECK(friendIn(answer).name == "Bob");

    tester.click("done");
    CHECK(tester.sees("Waiting for Ann"));
    tester.click("paste");
    CHECK(tester.sees("your own code"));
    tester.clipboard() = turnCodeOf(afterTurn(answer));
    tester.click("paste");
    tester.wait(3);
    CHECK(tester.sees("Your turn"));
}

TEST_CASE("Share asks for a name first, and gives a link if there is a site", "[codes]") {
    Tester tester(toSession(newGameByCode(DuelKind::Classic, "")));
    ui::Host host = tester.app().host();
    host.site = "https://example.org/play/";
    tester.app().useHost(host);
    tester.app().changeSettings([](Settings& any) { any.hasTutor = true; });
    placeAGem(tester);
    tester.click("share");
    CHECK(tester.clipboard().empty());
    tester.type("Zoë");
    tester.click("share");
    CHECK(tester.clipboard().starts_with("https://example.org/play/#GEM"));
    CHECK(duelOf(gameOnClipboard(tester)).players[Seat::One].name == "Zoë");
    CHECK(ownName(tester.profile().settings()) == "Zoë");
}

TEST_CASE("A turn is not sent until the phone's share sheet says so", "[codes]") {
    const AnyDuel game = afterTurn(newGameByCode());
    Tester tester(toSession(game));
    std::function<void()> confirm;
    tester.app().useHost(
        {.shareSheet = [&](const std::string& /*link*/, const std::string& /*caption*/,
                           std::function<void()> sent) { confirm = std::move(sent); }});
    tester.clickEach({"share", "back"});
    CHECK(tester.sees("Send your move"));
    confirm();
    CHECK(tester.sees("Waiting for your friend"));
}

TEST_CASE("A later turn leaves by the share sheet with a caption, and no more words", "[codes]") {
    AnyDuel game = afterTurn(atFriends(answerTo(afterTurn(newGameByCode()))));
    ownPlayerIn(game).name = "Ann";
    Tester tester(toSession(game));
    std::string caption;
    tester.app().useHost({.shareSheet = [&](const std::string& /*link*/, const std::string& words,
                                            const std::function<void()>& sent) {
        caption = words;
        sent();
    }});
    tester.click("share");
    CHECK(tester.sees("Waiting for Bob"));
    CHECK_THAT(caption, says("Gem Row") && says("Your move"));
    tester.app().goFromTitle(ui::to::YourGames{});
    tester.waitUntil([&] { return tester.sees("Unfinished"); });
    CHECK(tester.sees("Bob"));
}

TEST_CASE("A bad code that is pasted leaves the screen as it was", "[codes]") {
    Tester tester(newSession(against(Opponent::Easy)));
    const std::string code = turnCodeOf(afterTurn(newGameByCode()));
    const auto [text, complaint] = GENERATE_COPY(std::pair(code.substr(0, 20), "cut short"),
                                                 std::pair(std::string("hello"), "No code"));
    pasteInto(tester, text);
    tester.wait(0.5F);
    CHECK(tester.sees(complaint));
    CHECK(tester.has("hint"));
    CHECK(tester.profile().friendGames().empty());
}

TEST_CASE("The title lists games with friends only while some are open", "[codes]") {
    Tester tester;
    CHECK_FALSE(tester.has("friends"));
    const AnyDuel game = afterTurn(newGameByCode());
    tester.profile().save(toSession(game));
    CHECK(tester.sees("Not sent yet"));
    tester.clickEach({"friend.0", "menu", "giveUp", "giveUp"});
    tester.app().go(ui::to::Title{});
    tester.click("friend.0");
    tester.waitUntil([&] { return tester.has("rematch"); });
    tester.click("share");
    CHECK(duelOf(gameOnClipboard(tester)).resigned() == Seat::One);
    tester.app().go(ui::to::Title{});
    CHECK_FALSE(tester.has("friends"));

    const std::string removal = "remove." + std::to_string(duelOf(game).id);
    tester.clickEach({"games", "friends", removal, removal});
    CHECK(tester.sees("No game is waiting"));
}

TEST_CASE("A window follows a move by code that another copy has made", "[codes]") {
    MemoryStorage::Disk disk;
    const AnyDuel fresh = newGameByCode();
    Tester tester(toSession(fresh), &disk);
    tester.profile().flush();
    profileOn(disk).save(toSession(afterTurn(fresh)));
    tester.app().handle(ui::FocusGained{});
    tester.waitUntil([&] { return tester.has("share"); });
    CHECK(tester.sees("Send your move"));
}

} // namespace gemline::test
