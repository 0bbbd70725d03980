#include "ui/workshop/NewLevelScreen.hpp"

#include "core/grid/generator/Generator.hpp"
#include "core/grid/session/Journey.hpp"
#include "core/grid/workshop/LevelEditor.hpp"
#include "core/profile/OwnName.hpp"
#include "ui/workshop/LevelTile.hpp"
#include "words/Labels.hpp"

#include <utility>

namespace gemline::ui {
namespace {

std::string freeTitleIn(const Profile& profile) {
    for (int number = 1;; ++number) {
        std::string title = tr("My level {number}", {{"number", number}});
        const auto hasIt = [&](const KeptLevel& kept) { return kept.level.card.title == title; };
        if (std::ranges::none_of(profile.levels(), hasIt)) return title;
    }
}

} // namespace

NewLevelScreen::NewLevelScreen(Shell& shell) : Screen(shell) {
    generate();
}

bool NewLevelScreen::advance(Tick /*tick*/) {
    std::optional<Level> level = job_.take();
    if (!level) return false;
    generated_ = std::move(level);
    return true;
}

Box NewLevelScreen::layout() {
    Box blank = levelTile("blank", levelPicture(blankLevel()), tr("A blank board"), nothing(),
                          [this] { beginFrom(blankLevel()); });
    Box again =
        iconButton({"again", tr("Generate another"), "dice", [this] { generate(); }}, Look::Quiet);
    Boxes levels;
    for (const Level& level : journey())
        levels.push_back(levelTile("journey." + level.card.name, levelPicture(level),
                                   titleOfLevel(level.card), nothing(),
                                   [this, &level] { beginFrom(level); }));
    return page({.title = tr("New level"),
                 .body = column(theme::gap,
                                grid(theme::gap, levelTileWidth,
                                     boxesOf(std::move(blank).focused(), generatedTile(),
                                             std::move(again).repeating().down(Place::Centre))),
                                heading("map", tr("Or change a level of the Journey")),
                                grid(theme::gap, levelTileWidth, std::move(levels))),
                 .width = 860});
}

Box NewLevelScreen::generatedTile() {
    Box picture = generated_ ? levelPicture(*generated_).faded(job_.isRunning() ? 0.4F : 1)
                             : stack(glyph("dice", theme::muted, theme::iconSize).centred());
    Box box = levelTile("generated", std::move(picture), tr("A generated one"), nothing(),
                        [this] { beginFrom(generated_.value()); });
    box.control.enabled = generated_.has_value();
    return box;
}

void NewLevelScreen::generate() {
    job_.startInSteps(generateInSteps({.seed = freshSeed()}));
}

/// It is the player's own from here on, and the Journey's lesson would not stay true of it.
void NewLevelScreen::beginFrom(Level level) {
    level.card = {.name = {},
                  .title = freeTitleIn(profile()),
                  .world = level.card.world,
                  .lesson = {},
                  .author = ownName(shell().settings())};
    shell().back();
    shell().go(to::Workshop{{.level = std::move(level)}});
}

} // namespace gemline::ui
