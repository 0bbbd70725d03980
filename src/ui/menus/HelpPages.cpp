#include "ui/menus/HelpPages.hpp"

#include "core/Text.hpp"
#include "ui/grid/GridWords.hpp"
#include "ui/row/RowWords.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

HelpPage rowBasics() {
    return {"Gem Row",
            {{"Take turns",
              "Each turn deals you a gem worth 0 to 50 points. Put it in any gap of either row: "
              "yours or your opponent's.",
              "GREEN 10 -> BLUE 45 -> ORANGE 25"},
             {"Build blocks",
              "Neighbours of one colour form a block. It scores the sum of its points times its "
              "number of gems.",
              "GREEN 10 -> GREEN 20 -> GREEN 30"},
             {"Break theirs", "One cheap gem of another colour cuts that block of 180 down to 115.",
              "GREEN 10 -> BLUE 5 -> GREEN 20 -> GREEN 30"},
             {.heading = "End it while you lead",
              .text = "The game stops as soon as either row is full, and the higher score wins. "
                      "Afterwards, Review shows where it turned.",
              .words = fmt::format("{} gems", rowSlots)}}};
}

HelpPage rowVariants() {
    return {"Rule sets",
            {{"Arcade: bomb",
              "It blows up the gem on each side of its gap, and the row closes. Use it on their "
              "best block, or on a stray in yours.",
              "BLUE 50 -> BOMB -> BLUE 40"},
             {"Arcade: wildcard", "It joins both neighbours into one block, even of two colours.",
              "GREEN 20 -> WILD 10 -> BLUE 30"},
             {"Arcade: booster", "It adds 3 to its block's multiplier, where any other gem adds 1.",
              "ORANGE 30 -> ORANGE 10 BOOSTER"},
             {"Runs", summaryOf(RuleSet::Runs), "BLUE 5 -> BLUE 20 -> BLUE 15"}}};
}

HelpPage gridBasics() {
    const Scoring scoring;
    return {
        "Gem Grid",
        {{"Swap two neighbours",
          "Click one and then the other, or drag. A swap must line up three of a kind, or it "
          "springs back. Here the last red moves up.",
          "",
          {"rrb", "gyr"}},
         {"Matches vanish",
          fmt::format(
              "Each gem cleared scores {} points. The gems above fall, and new ones fill the top.",
              scoring.gem),
          "",
          {"rrr", "gyb"}},
         {.heading = "Cascades multiply",
          .text = "When falling gems match again, the second wave scores double, the third triple, "
                  "and so on.",
          .words = "×2  ×3  ×4"},
         {.heading = "Stuck?",
          .text = "Hint looks ahead for a good move, and Undo takes one back. Either marks your "
                  "score as assisted.",
          .words = "Hint · Undo"}}};
}

HelpPage gridSpecials() {
    const auto item = [](Special special, std::string_view how, std::string_view effect,
                         std::vector<std::string> board) {
        return HelpItem{fmt::format("{}: {} (+{})", capitalised(nameOf(special)), how,
                                    Scoring().forMaking[special]),
                        std::string(effect), "", std::move(board)};
    };
    return {"Specials",
            {item(Special::Flame, "4 in a line",
                  "Match it, and it clears the 3 × 3 around it. Blasts set off other specials.",
                  {"gg+gg"}),
             item(Special::Star, "an L, T or +", "Match it, and it clears its row and its column.",
                  {"b*bb", "bxx", "bxx"}),
             item(Special::Prism, "5 in a line",
                  "Swap it with any gem to clear that colour. Two together clear the board.",
                  {"yy@yy"}),
             item(Special::Nova, "6 or more in a line",
                  "Match it, and it clears three rows and three columns.", {"rrr#rrr"})}};
}

HelpPage gridModes() {
    HelpPage page{"Modes", {}};
    for (const Mode mode : allOf<Mode>()) {
        page.items.push_back({.heading = "",
                              .text = std::string(summaryOf(mode)),
                              .words = capitalised(nameOf(mode))});
    }
    return page;
}

HelpPage keys() {
    const auto item = [](std::string words, std::string text) {
        return HelpItem{.heading = "", .text = std::move(text), .words = std::move(words)};
    };
    return {
        "Keys",
        {item(
             "Arrows · Enter · Space",
             "Choose a gap and place. On the grid, pick a gem and push it; Shift+arrow does both."),
         item("H · Ctrl+Z · Ctrl+Y", "Hint, undo and redo."),
         item("Ctrl+N · Ctrl+S · Ctrl+O",
              "New game, save to a file, open a file. Every move is saved for you anyway."),
         item("Esc · Tab", "Pause or go back; move between buttons."),
         item("M · F11 · Ctrl+Q", "Mute, full screen and quit.")}};
}

} // namespace

const std::vector<HelpPage>& helpPages() {
    static const std::vector pages{rowBasics(),    rowVariants(), gridBasics(),
                                   gridSpecials(), gridModes(),   keys()};
    return pages;
}

} // namespace gemline::ui
