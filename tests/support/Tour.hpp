#pragma once

#include "core/standing/NextTactic.hpp"
#include "ui/menus/help/HelpPages.hpp"
#include "ui/row/coach/LessonScreen.hpp"

#include "core/save/WriteGameFile.hpp"
#include "support/EveryScreen.hpp"
#include "support/GridTester.hpp"
#include "support/RowTester.hpp"
#include "support/TourOfChallenges.hpp"
#include "support/TourOfCodes.hpp"
#include "support/TourOfJourney.hpp"
#include "support/TourOfProgress.hpp"
#include "support/TourOfVersus.hpp"
#include "support/TourOfWorkshop.hpp"

#include <fmt/format.h>

namespace gemline::test {

/// Takes the game through every screen and dialog, empty and full, and stops at each. It goes by
/// ids and keys, so any language and size will do. The players' words have no plain vowels.
class Tour {
public:
    /// It is given a name for the scene.
    using Stop = std::function<void(const std::string&)>;

    Tour(Tester& tester, Stop stop) : tester_(tester), stop_(std::move(stop)) {}

    void everything() {
        menus("new");
        for (const RuleSet rules : allOf<RuleSet>()) lesson(rules);
        tactics();
        duels();
        games();
        files();
        for (const auto part :
             {tourOfVersus, tourOfCodes, tourOfChallenges, tourOfProgress, tourOfWorkshop})
            part(tester_, [this](const std::string& name) { stopAt(name); });
        fillRecords();
        menus("full");
        tourOfJourney(tester_, [this](const std::string& name) { stopAt(name); });
    }

    void levels() {
        tester_.app().noteTaught("swap");
        for (int level = 1; level <= journeyLength(); ++level) {
            tester_.app().play({newLevel(level)});
            stopAt(fmt::format("level-{:02}", level));
        }
    }

private:
    /// Past every entrance and notice, to where the examples have come to rest.
    void stopAt(const std::string& name) {
        for (int step = 0; step < 26; ++step) tester_.app().advance(1);
        for (int step = 0; step < 50; ++step) tester_.app().advance(0.1F);
        stop_(name);
    }

    void await(std::string_view id) {
        tester_.waitUntil([&] { return tester_.has(id) && tester_.control(id).enabled; });
    }

    void menus(const std::string& state) {
        for (const ListedScreen& screen : everyScreen()) {
            screen.visit(tester_);
            if (screen.name == "row-result") await("summary");
            stopAt(screen.name + '-' + state);
        }
        tester_.app().goFromTitle(ui::to::Records{});
        for (const std::string tab : {"journey", "badges", "scores", "duels"}) {
            tester_.click("tab." + tab);
            stopAt(fmt::format("records-{}-{}", tab, state));
        }
        if (state != "new") return;
        tester_.app().go(ui::to::Help{});
        for (std::size_t page = 2; page <= ui::helpPages().size(); ++page) {
            tester_.press(Key::Right);
            stopAt(fmt::format("help-{}", page));
        }
    }

    void lesson(RuleSet rules) {
        tester_.app().goFromTitle(ui::to::RowLesson{{.rules = rules}});
        for (const ui::LessonStep& step : ui::rowLesson(rules)) {
            stopAt("lesson-" + lowerCase(step.title));
            tester_.click(placeOnTable(step.position, step.answer));
            stopAt("lesson-done-" + lowerCase(step.title));
            tester_.click("next");
        }
    }

    void tactics() {
        // Every tour is dealt the same, so each is sought only once here.
        const auto due = [this](RuleSet rules) {
            return finished(nextTactic(tester_.profile().records(), rules));
        };
        tester_.app().changeSettings([](Settings& any) { any.row.rules = RuleSet::Runs; });
        tester_.app().goFromTitle(ui::to::Tactics{});
        static const Tactic first = due(RuleSet::Runs);
        await("rules");
        stopAt("tactics-runs");
        tester_.click(placeOnTable(first.position, first.solution()));
        stopAt("tactics-right");
        tester_.click("next");
        static const Tactic second = due(RuleSet::Runs);
        tester_.click(placeOnTable(second.position, second.decoy));
        stopAt("tactics-wrong");
        tester_.app().changeSettings([](Settings& any) { any.row.rules = RuleSet::Classic; });
    }

    /// Upright, a gap's place depends on the longest row.
    ui::Point placeOnTable(const RowPosition& position, RowMove move) {
        tester_.look();
        const float longest = ui::real(rowSlots - position.slotsLeft());
        return ui::tablePlaces(tester_.app().controls(), ui::shapeOf(tester_.app().area()), longest)
            .trays[move.row]
            .pointAt(ui::real(move.gap));
    }

    void duels() {
        tester_.app().play({playedOn(newSession(against(Opponent::Sharp)), 24)});
        stopAt("duel-rival");
        tester_.press(Key::H);
        if (tester_.has("accept")) tester_.click("accept");
        tester_.waitUntil(
            [&] { return tester_.sees(tr("Hint") + ' ') && !tester_.sees(tr("Your turn")); });
        stopAt("duel-hint");
        tester_.press(Key::Escape);
        stopAt("duel-pause-with-keys");
        tester_.app().play({playedOn(newSession(against(Opponent::Greedy)), 16)});
        tap(placeOf(tester_, {Seat::Two, 1}));
        stopAt("duel-touch");
        tutor();
        tester_.app().play({playedOn(
            duelFrom(RuleSet::Classic, singles(15, 5), "", "BLUE 5", Opponent::Greedy), 1, 2)});
        stopAt("duel-nearly-over");
        for (const RuleSet rules : allOf<RuleSet>()) friendsDuel(rules);
        tester_.click("report");
        stopAt("review-report");
        tester_.app().changeSettings(
            [](Settings& any) { any.row.players[Seat::Two].computer.reset(); });
        tester_.app().goFromTitle(ui::to::NewRowGame{});
        stopAt("rivals-friend");
        tester_.app().changeSettings(
            [](Settings& any) { any.row.players[Seat::Two].computer = Opponent::Expert; });
    }

    void tutor() {
        const RowSession game = duelFrom(RuleSet::Classic, "GREEN 40 -> GREEN 45 -> GREEN 50",
                                         "BLUE 40 -> BLUE 45 -> BLUE 30", "GREEN 45");
        tester_.app().changeSettings([](Settings& any) { any.hasTutor = true; });
        tester_.app().play({game});
        tester_.click(placeOf(tester_, {Seat::Two, 0}));
        stopAt("duel-tutor");
        tester_.app().changeSettings([](Settings& any) { any.hasTutor = false; });
    }

    void tap(ui::Point at) {
        for (const auto action : {ui::Pointer::Action::Press, ui::Pointer::Action::Release})
            tester_.app().handle(ui::Pointer{action, at * tester_.app().scale(), false, true});
    }

    /// The table, the result, and the review of some mistakes.
    void friendsDuel(RuleSet rules) {
        const std::string name(nameOf(rules));
        const RowSession start = newSession(
            RowSetup{rules, {{Player{"Máxímílíáná", {}}, Player{"Bárthólóméw", {}}}}, 1});
        tester_.app().play({playedOn(start, 12)});
        stopAt("duel-" + name);
        RowSession game = playedOn(start, 30);
        game.resign();
        tester_.app().play({game});
        await("summary");
        stopAt("result-" + name);
        tester_.click("review");
        await("report");
        for (int mistake = 1; mistake <= 3; ++mistake) {
            tester_.press(Key::S);
            stopAt(fmt::format("review-{}-{}", name, mistake));
            tester_.press(Key::N);
        }
        if (rules != RuleSet::Classic) return;
        tester_.press(Key::S);
        tester_.click("best.2");
        stopAt("review-preview");
    }

    /// Boards, and then results. They leave records and waiting games behind for the menus to show.
    void games() {
        const auto fresh = [](Mode mode) { return newSession(GridSetup{.mode = mode, .seed = 1}); };
        GridSession daily = sessionOn(twoMoves, {.refill = false, .moveLimit = 30}, Mode::Daily);
        daily.seed = 2026'12'24;
        daily.par = 12'340;
        const std::vector<std::pair<std::string, GridSession>> all{
            {"classic", fresh(Mode::Classic)},
            {"timed", fresh(Mode::Timed)},
            {"puzzle", fresh(Mode::Puzzle)},
            {"daily", daily},
            {"largest",
             newSession(GridSetup{.height = dealtSides.most, .width = dealtSides.most, .seed = 1})},
            {"won", wonLevel(1)},
            {"world-won", wonLevel(10)},
            {"lost", ownLevel(true)},
            {"medal", dailyPlayedOn(today(), 30)},
            {"solved", playedOn(fresh(Mode::Puzzle))},
            {"retired", retiredAfter(fresh(Mode::Classic), 30)},
            {"zen", playedOn(fresh(Mode::Zen), 30)},
            {"level", playedOn(newLevel(30), 4)}};
        for (const auto& [name, game] : all) {
            tester_.profile().save(game);
            tester_.app().play({game});
            stopAt("grid-" + name);
        }
        tester_.app().noteTaught("swap");
        tester_.app().play({ownLevel(false)});
        stopAt("own-level");
    }

    /// With as long a lesson as a level may have.
    static GridSession ownLevel(bool isLost) {
        std::string lesson;
        for (int word = 0; word < 20; ++word) lesson += "Wmbrthw ";
        const GridSession game = sessionOnLevel(
            parseLevel(fmt::format("title: Ówn\nlesson: {}\n{}", lesson, hopelessLevel), "own.txt"),
            1);
        return isLost ? playedOn(game) : game;
    }

    void files() {
        writeGameFile(playedOn(newSession(against(Opponent::Easy)), 20),
                      tester_.files() / "dúél.json");
        tester_.files().write("bád.txt", "2 3\nyrb\n");
        std::filesystem::create_directory(tester_.files() / "bóárds");
        tester_.app().goFromTitle(ui::to::OpenFile{});
        tester_.click("file.bád.txt");
        stopAt("open-refused");
        tester_.app().goFromTitle(ui::to::SaveFile{samples::game()});
        tester_.type("dúél");
        tester_.clickEach({"confirm", "browse"});
        stopAt("save-in-the-way");
    }

    void fillRecords() {
        Records records;
        for (int game = 1; game <= 12; ++game) {
            enter(records,
                  retiredAfter(newSession(GridSetup{.seed = static_cast<Seed>(game)}), 3 * game),
                  today().plusDays(-game));
            records.scores.back().assisted = game % 4 == 0;
            const auto rival = allOf<Opponent>().at(static_cast<std::size_t>(game % 3));
            enter(records, playedOn(newSession(against(rival, game % 2 == 0 ? RuleSet::Classic
                                                                            : RuleSet::Arcade)),
                                    99, static_cast<Seed>(game)));
            records.duels.back().accuracy = 40 + 3 * game + 9 * (game % 3);
        }
        tester_.profile().record(records);
        for (int level = 2; level <= 6; ++level) tester_.profile().save(wonLevel(level));
    }

    Tester& tester_;
    Stop stop_;
};

} // namespace gemline::test
