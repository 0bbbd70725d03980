#include "words/Dates.hpp"
#include "words/Labels.hpp"
#include "words/coach/MoveWords.hpp"

#include "support/Catch.hpp"
#include "support/Games.hpp"

namespace gemline::test {
namespace {

class Speaking {
public:
    explicit Speaking(std::string_view code) { useLanguage(*languageNamed(code)); }
    ~Speaking() { useLanguage(terminalEnglish()); }
    Speaking(const Speaking&) = delete;
    Speaking(Speaking&&) = delete;
    Speaking& operator=(const Speaking&) = delete;
    Speaking& operator=(Speaking&&) = delete;
};

} // namespace

TEST_CASE("A system's name for a language finds the nearest that the game speaks") {
    const auto [name, code] = GENERATE(table<const char*, const char*>({{"de_AT.UTF-8", "de"},
                                                                        {"de_DE@euro", "de"},
                                                                        {"PT-br", "pt_BR"},
                                                                        {"pt_PT", "pt_BR"},
                                                                        {"zh-Hans-HK", "zh_CN"},
                                                                        {"zh_SG", "zh_CN"},
                                                                        {"zh_TW.UTF-8", "en"},
                                                                        {"zh-Hant", "en"},
                                                                        {"C", "en"},
                                                                        {"", "en"},
                                                                        {"_", "en"},
                                                                        {"deu", "en"}}));
    CHECK(firstSpokenOf({name}).code == code);
    CHECK(firstSpokenOf({"fi", "ru", name}).code == "ru");
}

TEST_CASE("Plural forms follow each language's own rule") {
    const auto movesIn = [](std::string_view code, int count) {
        const Speaking language(code);
        return countOfMoves(count);
    };
    CHECK(movesIn("en", 1) == "1 move");
    CHECK(movesIn("en", 0) == "0 moves");
    CHECK(movesIn("fr", 0).substr(1) == movesIn("fr", 1).substr(1));
    CHECK_THAT(movesIn("ru", 21), Catch::Matchers::EndsWith("ход"));
    CHECK_THAT(movesIn("ru", 22), Catch::Matchers::EndsWith("хода"));
    CHECK_THAT(movesIn("ru", 12), Catch::Matchers::EndsWith("ходов"));
}

TEST_CASE("Numbers and dates follow the language, and the terminal's stay plain") {
    CHECK(grouped(12'345) == "12345");
    const auto [code, number, date] = GENERATE(
        table<const char*, const char*, const char*>({{"en", "−1,234,567", "05/03/2024"},
                                                      {"de", "−1.234.567", "05.03.2024"},
                                                      {"fr", "−1\u00a0234\u00a0567", "05/03/2024"},
                                                      {"ja", "−1,234,567", "2024/03/05"}}));
    const Speaking language(code);
    CHECK(grouped(-1'234'567) == number);
    CHECK(shortDate({2024'03'05}) == date);
}

TEST_CASE("A context tells two messages apart, and an unknown message stays English") {
    const Speaking language("ru");
    CHECK(trc("month with a year", "March") != trc("month with a day", "March"));
    CHECK(tr(Message{"No such message, {name}"}, {{"name", "Ann"}}) == "No such message, Ann");
    CHECK(tr(Message{}).empty());
}

TEST_CASE("Every language can tell every move of a game") {
    for (const Language& language : languages()) {
        const Speaking speaking(language.code);
        for (const RuleSet rules : allOf<RuleSet>()) {
            const RowPosition position =
                playedOn(newSession(RowSetup{.rules = rules, .seed = 3}), 18).position();
            for (const RowMove move : position.legalMoves())
                REQUIRE_THAT(explainMoveInFull(position, move), !says("{"));
        }
    }
}

} // namespace gemline::test
