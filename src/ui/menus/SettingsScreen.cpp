#include "ui/menus/SettingsScreen.hpp"

#include "core/standing/StarRewards.hpp"
#include "ui/widgets/GemSets.hpp"
#include "words/Labels.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

Box group(std::string_view glyphName, std::string name, Boxes lines) {
    return well(column(theme::tight, heading(glyphName, std::move(name)), std::move(lines)));
}

/// The next usual size that is wider, or narrower.
WindowSize steppedFrom(WindowSize size, int by) {
    constexpr std::array<WindowSize, 8> usual{{{640, 480},
                                               {800, 600},
                                               {1024, 720},
                                               {1280, 800},
                                               {1600, 1000},
                                               {1920, 1080},
                                               {2560, 1440},
                                               {3840, 2160}}};
    WindowSize narrower = usual.front();
    for (const WindowSize other : usual) {
        if (by > 0 && other.width > size.width) return other;
        if (other.width < size.width) narrower = other;
    }
    return by > 0 || narrower.width > size.width ? size : narrower;
}

} // namespace

Box SettingsScreen::layout() {
    Boxes columns =
        boxesOf(column(theme::gap, words(), gems(), sound().grown()),
                column(theme::gap, motion(), window().onlyIf(shell().host().hasOwnWindow),
                       progress().grown()));
    return page(
        {.title = tr("Settings"), .body = grid(theme::gap, 290, std::move(columns)), .width = 820});
}

Box SettingsScreen::words() {
    std::vector<Option> sizes;
    for (const int size : {100, 125, 150})
        sizes.push_back({std::to_string(size), percentage(size),
                         shell().settings().textSize == size,
                         [this, size] { setter (&Settings::textSize)(size); }});
    // The globe leads back from a language that the player cannot read.
    return group("text", tr("Text"),
                 boxesOf(labelled(tr("Language"), button({"language", currentLanguage().ownName(),
                                                          "language", going(to::Languages{})})),
                         labelled(tr("Text size"), choice("textSize", std::move(sizes)))));
}

Box SettingsScreen::gems() {
    Boxes sets;
    const auto offer = [&](std::string_view name, std::string title) {
        const bool isChosen = shell().settings().gemSet == name;
        Box face = card(column(0, gemSetPicture(name, 3).fixedHeight(30),
                               text(std::move(title), theme::small.centred())),
                        theme::tight);
        sets.push_back(tile(
                           "gems." + std::string(name.empty() ? "first" : name),
                           [this, name] { setter (&Settings::gemSet)(std::string(name)); },
                           outlined(std::move(face), theme::gold.faded(isChosen ? 1 : 0)))
                           .chosen(isChosen));
    };
    offer("", trc("reward", "Cut Gems"));
    for (const StarReward& reward : starRewards()) {
        if (reward.kind == StarReward::Kind::Gems && reward.isEarnedBy(profile().standing()))
            offer(reward.name, titleOf(reward));
    }
    return group("sparkle", tr("Gems"), boxesOf(grid(theme::tight, 120, std::move(sets), 2)));
}

Box SettingsScreen::sound() {
    const Settings& now = shell().settings();
    const auto setEffects = [this](int volume) {
        setter (&Settings::volume)(volume);
        shell().sound({Sound::Match});
    };
    return group("sound", tr("Sound"),
                 boxesOf(toggle("sound", tr("Sound on"), !now.muted,
                                [this](bool on) { setter (&Settings::muted)(!on); }),
                         labelled(tr("Music"), slider("music", now.musicVolume,
                                                      setter(&Settings::musicVolume), !now.muted)),
                         labelled(trc("sound", "Effects"),
                                  slider("effects", now.volume, setEffects, !now.muted)),
                         toggle("background", tr("Music in the background"), now.musicInBackground,
                                setter(&Settings::musicInBackground), !now.muted)));
}

Box SettingsScreen::motion() {
    constexpr auto names =
        std::to_array<Entry<Pace, Message>>({{Pace::Slow, msgc("speed", "Slow")},
                                             {Pace::Normal, msgc("speed", "Normal")},
                                             {Pace::Fast, msgc("speed", "Fast")}});
    const Settings& now = shell().settings();
    std::vector<Option> paces;
    for (const Pace pace : allOf<Pace>())
        paces.push_back({std::string(nameOf(pace)), tr(lookUp(names, pace)), now.pace == pace,
                         [this, pace] { setter (&Settings::pace)(pace); }});
    return group("motion", tr("Animation"),
                 boxesOf(choice("pace", std::move(paces)),
                         toggle("reducedMotion", tr("Reduced motion"), now.reducedMotion,
                                setter(&Settings::reducedMotion)),
                         toggle("lowEffects", tr("Fewer effects, to save power"), now.lowEffects,
                                setter(&Settings::lowEffects)),
                         toggle("nudge", tr("Show a move when I am stuck"), now.glintsMoves,
                                setter(&Settings::glintsMoves))));
}

Box SettingsScreen::window() {
    const Settings& now = shell().settings();
    const auto step = [this, size = now.window](int by) {
        setter (&Settings::window)(steppedFrom(size, by));
    };
    return group(
        "screen", tr("Window"),
        boxesOf(
            toggle("fullScreen", tr("Full screen"), now.fullScreen, setter(&Settings::fullScreen)),
            labelled(tr("Window size"),
                     stepper("windowSize",
                             fmt::format("{} × {}", now.window.width, now.window.height), step,
                             !now.fullScreen))));
}

Box SettingsScreen::progress() {
    return group(
        "records", tr("Take my progress with me"),
        boxesOf(text(tr("Export it as one file, and import that on another device. It is also "
                        "your backup."),
                     theme::small),
                // TRANSLATORS: Both are verbs.
                evenly(theme::tight,
                       boxesOf(button({"export", tr("Export"), "save", going(to::ExportProfile{})}),
                               button({"import", tr("Import"), "open", going(to::OpenFile{})})))));
}

} // namespace gemline::ui
