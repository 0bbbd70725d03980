#include "support/Catch.hpp"
#include "support/LayoutFaults.hpp"
#include "support/Tour.hpp"

#include <fmt/ranges.h>

namespace gemline::test {
namespace {

constexpr auto smallestPhones = std::to_array<WindowSize>({{360, 640}, {640, 360}});
constexpr auto everyShape = std::to_array<WindowSize>({{1280, 800},
                                                       {800, 600},
                                                       {640, 480},
                                                       {360, 640},
                                                       {430, 932},
                                                       {640, 360},
                                                       {932, 430},
                                                       {800, 1200}});

/// Whether a game's message must be scrolled to be read to its end.
bool hasLongMessage(Tester& tester) {
    return std::ranges::any_of(tester.app().controls(), [](const Control& any) {
        return any.viewport && any.viewport->list == "message" &&
               any.rect.bottom() > any.viewport->rect.bottom();
    });
}

void checkScene(Tester& tester, const std::string& scene, WindowSize size) {
    tester.app().resize(size);
    for (int step = 0; step < 3; ++step)
        tester.app().advance(0.3F); // The gem in hand finds its new place.
    std::set<std::string> faults = LayoutFaults(tester).all();
    // The widest name that there can be gives way, so that nothing else must.
    std::erase_if(faults, [](std::string_view any) {
        return any.find("WWW") != std::string_view::npos &&
               (any.ends_with("is cut short") || any.ends_with("is broken"));
    });
    if (&currentLanguage() != &pseudoLanguage() && scene != "own-level" && hasLongMessage(tester))
        faults.insert("The message must be scrolled");
    const std::string place =
        fmt::format("{} in {} at {}x{} and {}%", scene, currentLanguage().code, size.width,
                    size.height, tester.app().settings().textSize);
    CAPTURE(place, faults);
    CHECK(faults.empty());
}

/// The tour goes on in English, so each scene must also change its language at once.
void checkTour(std::span<const Language* const> tongues, std::span<const WindowSize> sizes,
               int textSize) {
    Tester tester;
    tester.app().changeSettings([textSize](Settings& any) { any.textSize = textSize; });
    Tour tour(tester, [&](const std::string& scene) {
        for (const Language* language : tongues) {
            tester.app().overrideLanguage(language);
            for (const WindowSize size : sizes) checkScene(tester, scene, size);
        }
        tester.app().overrideLanguage(nullptr);
        tester.app().resize(usualWindow);
    });
    tour.everything();
    tour.levels();
}

} // namespace

TEST_CASE("Every screen fits every shape in English and in a longer language", "[slow]") {
    checkTour(std::array{&languages().front(), &pseudoLanguage()}, everyShape, GENERATE(100, 150));
}

TEST_CASE("Every screen fits the smallest phone in every language", "[slow]") {
    std::vector<const Language*> translations;
    for (const Language& language : languages().subspan(1)) translations.push_back(&language);
    checkTour(translations, smallestPhones, 100);
}

TEST_CASE("The check of a screen finds each kind of fault") {
    Tester tester;
    tester.app().overrideLanguage(&pseudoLanguage());
    REQUIRE(LayoutFaults(tester).all().empty());
    const auto faultsOfNotice = [&](const std::string& words) {
        tester.app().notify(words);
        tester.wait(1);
        return fmt::format("{}", fmt::join(LayoutFaults(tester).all(), "\n"));
    };
    SECTION("words that are not from the catalogue") {
        CHECK_THAT(faultsOfNotice("Plain"), says("bypasses the catalogue"));
    }
    SECTION("a script that no font has") {
        CHECK_THAT(faultsOfNotice("שלום"), says("lacks a glyph"));
    }
    SECTION("more words than the screen holds") {
        CHECK_THAT(faultsOfNotice(std::string(5000, 'w')), says("is clipped") && says("overlaps"));
    }
}

TEST_CASE("M mutes on every screen but types in a field") {
    Tester tester;
    for (const ListedScreen& screen : everyScreen()) {
        INFO(screen.name);
        screen.visit(tester);
        const bool before = tester.app().settings().muted;
        const bool isTyping = tester.app().isTyping();
        tester.press(Key::M);
        CHECK((tester.app().settings().muted == before) == isTyping);
    }
}

TEST_CASE("Every screen comes to rest within 30 seconds of the last input", "[slow]") {
    static constexpr float coarseFrame = 0.1F;
    Tester tester;
    Tour(tester, [&](const std::string& scene) {
        INFO(scene);
        tester.point(ui::Pointer::Action::Move, {1, 1});
        CHECK(tester.framesDrawnIn(30, coarseFrame) > 0);
        CHECK(tester.framesDrawnIn(30, coarseFrame) == 0);
    }).everything();
}

} // namespace gemline::test
