#pragma once

#include "core/codes/LevelCode.hpp"
#include "core/grid/workshop/LevelEditor.hpp"

#include "support/KeptLevels.hpp"
#include "support/Tester.hpp"

#include <functional>
#include <string>

namespace gemline::test {

/// With a portal, a belt, a fuse and both springs.
inline KeptLevel sampleLevel() {
    return {.level = parseLevel(R"(title: Trzc Prszt
author: Zk
world: forge
moves: 40
colours: red green blue purple white
goal: relic 1
goal: ice 4
goal: fuse 1
stars: 4000 9000
.  %2 .  . - . ]1 . .
.  .  .  . - . .  . .
.  .> >  v - . .  . ?9
.  ^  <  < - . ~  ~ ~
.  .  .  . - . =  = ~
.  .  !9 . - . .  . .
.  .  .  . . . .  . .
.  [1 .  . - > >  > >
)",
                                "trzc.txt")};
}

/// A part of the Tour.
inline void tourOfWorkshop(Tester& tester, const std::function<void(const std::string&)>& stopAt) {
    ui::App& app = tester.app();
    const auto awaitRating = [&] { tester.waitUntil([&] { return tester.has("verdict"); }); };
    Level blank = blankLevel();
    blank.card.title = "Trzc";
    app.goFromTitle(ui::to::Workshop{{.level = blank}});
    stopAt("workshop-blank");
    tester.click("brush.[1");
    tester.click(tester.placeOf("board").at(0.3F, 0.8F));
    stopAt("workshop-fault");

    app.goFromTitle(
        ui::to::Workshop{*tester.profile().level(tester.profile().addLevel(sampleLevel()))});
    awaitRating();
    tester.clickEach({"heat", "brush.!8"});
    stopAt("workshop-heat");
    tester.click("details");
    stopAt("workshop-details");
    tester.clickEach({"done", "difficulty"});
    stopAt("workshop-difficulty");
    tester.clickEach({"done", "try"});
    stopAt("workshop-try");

    static const std::string code = [] {
        KeptLevel sent = sampleLevel();
        sent.level.card.title = std::string(40, 'W');
        return levelCodeOf(wonByAuthor(sent));
    }();
    app.openCode(code);
    awaitRating();
    stopAt("workshop-card-friend");
    tester.click("rename");
    stopAt("workshop-card-rename");
    tester.clickEach({"back", "level." + tester.profile().levels().back().id, "delete"});
    stopAt("workshop-deleted");
    tester.click("undo");
    stopAt("workshop-my-levels");

    app.goFromTitle(ui::to::Map{.mode = Mode::Expedition});
    stopAt("expedition-map");
}

} // namespace gemline::test
