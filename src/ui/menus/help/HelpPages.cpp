#include "ui/menus/help/HelpPages.hpp"

#include "core/system/Platform.hpp"
#include "ui/controls/KeyNames.hpp"
#include "ui/grid/play/MechanicWords.hpp"
#include "words/Translate.hpp"

namespace gemline::ui {
namespace {

std::vector<HelpPage> rowPages() {
    using enum RuleSet;
    return {
        {HelpTopic::Row,
         msgc("game", "Gem Row"),
         {{msgc("rule", "Build blocks"),
           msg("Put each gem in any gap. A block of one colour scores its sum times its length."),
           RowExample{Classic, "BLUE 15 -> GREEN 10 -> GREEN 20", "GREEN 30", 3}},
          {msgc("rule", "Break theirs"),
           msg("You may play in their row too. One cheap gem splits a rich block."),
           RowExample{Classic, "ORANGE 30 -> ORANGE 40 -> ORANGE 25 -> ORANGE 45", "BLUE 5", 2}},
          {msgc("rule", "End it while you lead"),
           msg("The game stops when either row holds 16. The higher score wins."),
           RowExample{Classic, "ORANGE 15 -> ORANGE 20 -> GREEN 5 -> BLUE 40 -> BLUE 25 -> BLUE 10",
                      "BLUE 35", 6}}}},
        {HelpTopic::Row,
         msg("Arcade and Runs"),
         {{msgc("rule", "Bomb"), msg("In Arcade, it blows up the gem on each side of its gap."),
           RowExample{Arcade, "BLUE 20 -> GREEN 5 -> ORANGE 5 -> BLUE 40", "BOMB", 2}},
          {msgc("rule", "Wildcard"), msg("It joins both its neighbours, whatever their colours."),
           RowExample{Arcade, "GREEN 20 -> GREEN 10 -> BLUE 30", "WILD 10", 2}},
          {msgc("rule", "Booster"), msg("It adds 3 to its block's multiplier, not 1."),
           RowExample{Arcade, "ORANGE 30 -> ORANGE 20", "ORANGE 10 BOOSTER", 2}},
          {msgc("rule", "Runs"), msg("Only three in a row score. They burst, and can chain."),
           RowExample{Runs, "GREEN 5 -> BLUE 10 -> BLUE 10 -> GREEN 15 -> GREEN 5", "BLUE 20",
                      2}}}},
    };
}

std::vector<HelpPage> gridPages() {
    return {
        {HelpTopic::Grid,
         msgc("game", "Gem Grid"),
         {{msgc("rule", "Line up three"), msg("Drag a gem onto its neighbour, or pick both."),
           GridExample{"b y g p o/g p r y b/r r b o g/y o p g w/p b w y o", "2 3 down"}},
          {msgc("rule", "Cascades"),
           msg("Falling gems can match again: double, then triple points."),
           GridExample{"b g y p o/y r w o b/o r b y p/p w r b w/g b g g o", "4 3 left"}},
          {msgc("rule", "Go bigger"), msg("Four, five or an L leave a special gem behind."),
           GridExample{"b o g p o/g p y w b/y y b y g/w o p g w/p b w r o", "2 3 down"}}}},
        {HelpTopic::Grid,
         msg("Special gems"),
         {{msgc("rule", "Flame"), msg("Four in a line. It clears the gems around it."),
           GridExample{"b y g p o/g p w y b/r y+ b+ o g/y b o b w/p w b y o", "4 2 right"}},
          {msgc("rule", "Star"), msg("An L or a T. It clears its row and column."),
           GridExample{"b y g p o/g p w y b/o r r* o r/y o p g w/p b w y o", "3 5 left"}},
          {msgc("rule", "Prism"), msg("Five in a line. Swap it to clear a colour."),
           GridExample{"b y g p g/g p w y b/o r @ g r/y g p o w/p b w g o", "3 3 right"}},
          {msgc("rule", "Nova"), msg("Six in a line. It clears three rows and columns."),
           GridExample{"b y g p o/g p w y b/o r r# o r/y o p g w/p b w y o", "3 5 left"}}}},
        {HelpTopic::Grid,
         msg("Combinations"),
         {{msgc("rule", "Two flames"), msg("Swap any two specials. They need not match."),
           GridExample{"b y g p o/g p w y b/o r+ b+ o r/y o p g w/p b w y o", "3 2 right"}},
          {msgc("rule", "Two stars"), msg("Each pair has its own blast."),
           GridExample{"b y g p o/g p w y b/o r* b* o r/y o p g w/p b w y o", "3 2 right"}},
          {msgc("rule", "Prism and flame"), msg("A prism turns a whole colour into its partner."),
           GridExample{"g y b p o/b p w y g/o @ g+ o r/y o p b w/g b w y o", "3 2 right"}}}},
        {HelpTopic::Grid,
         msg("On the Journey"),
         {{msgc("rule", "Ice"), msg("It melts when the gem on it is cleared."),
           GridExample{"b y g p/g p r y/r~ r= b~ o/y~ o p g", "2 3 down"}},
          {msgc("rule", "Stone and moss"),
           msg("Match beside them. Moss spreads if you clear none."),
           GridExample{"b y g p/g p r y/r r b o/s h m m", "2 3 down"}},
          {msgc("rule", "Chains"), msg("A chained gem cannot move, but it can match."),
           GridExample{"b y g p/g p r y/r& r& b o/y o p g&", "2 3 down"}},
          {msgc("rule", "Relics"), msg("Clear the way, and bring them to the bottom."),
           GridExample{"b $ g p/g r w y/o r b o/y o r g", "4 3 left"}}}},
    };
}

std::vector<HelpPage> mechanicPages() {
    return {
        {HelpTopic::Portals,
         msg("Portals"),
         {{msgc("rule", "Twins"), wordsOf(Mechanic::Portal).rule,
           GridExample{"b y - g]1 p/g p - r y/o w - r b/y b[1 - o r", "4 5 left"}},
          {msgc("rule", "The long way down"),
           msg("To move a relic, match further along its way, even past the portal."),
           GridExample{"b y - g]1 p/g p - r y/o w - r b/y $[1 - o r", "4 5 left"}}}},
        {HelpTopic::Belts,
         msg("Conveyors"),
         {{msgc("rule", "One step"), wordsOf(Mechanic::Belt).rule,
           GridExample{"r r g r p/b y o w g/g> p> s> b> y>/o w y p o", "1 4 left"}},
          {msgc("rule", "Think ahead"), msg("A belt can bring a gem into line for you."),
           GridExample{"r r g r p/b y o b g/g> p> b> w> y>/o w y b o", "1 4 left"}}}},
        {HelpTopic::Fuses,
         msg("Fuses"),
         {{msgc("rule", "Put it out"), wordsOf(Mechanic::Fuse).rule,
           GridExample{"b y g p/g p r y/r r!2 b o/y o p g!5", "2 3 down"}},
          {msgc("rule", "Out of reach"), msg("A special's blast puts out a fuse too."),
           GridExample{"b y g p/g p w y/r r* b o/y o r g/p b!1 y w", "4 3 up"}}}},
        {HelpTopic::Springs,
         msg("Springs"),
         {{msgc("rule", "Every few moves"), wordsOf(Mechanic::Spring).rule,
           GridExample{"b y%1 g p?1/g p o y/y o b w/r r g r", "4 4 left", "relic 2"}},
          {msgc("rule", "Keep it clear"),
           msg("A spring works only on a plain gem, so move each relic on."),
           GridExample{"b $%1 g p%1/g p o y/y o b w/r r g r", "4 4 left", "relic 3"}}}},
    };
}

std::vector<HelpPage> lastPages() {
    return {
        {HelpTopic::Mine,
         msgc("mode", "The Mine"),
         {{msgc("rule", "Dig to the line"),
           msg("Match beside the earth to dig. Clear all above the line to go down and earn "
               "moves."),
           GridExample{"b y g p/g p r y/r r b o/_ _ _ s", "2 3 down"}},
          {msgc("rule", "Buried treasure"),
           msg("Each one earns two moves. Deeper down, the rock is harder."),
           GridExample{"b y g p/g p r y/r r b o/s { h h", "2 3 down"}}}},
        {HelpTopic::Versus,
         msgc("mode", "Versus"),
         {{msg("A point for each gem"),
           msg("Two players share the board, for five rounds of two moves each."),
           GridExample{"b y g p o/g p r y b/r r b o g/y o p g b/p b g y o", "2 3 down"}},
          {msg("Earn a free move"),
           msg("A move that makes a special is free, at most twice a turn."),
           GridExample{"b o g p o/g p y r b/y y b y g/r o p g r/p b g r o", "2 3 down"}},
          {msg("Leave them nothing"), msg("A special scores for whoever sets it off."),
           GridExample{"b y g p o/g p r y b/r y b+ o g/y b o b r/p r b y o", "4 2 right"}}}},
        {HelpTopic::Grid, msg("Keys"), {}},
    };
}

} // namespace

const std::vector<HelpPage>& helpPages() {
    static const std::vector<HelpPage> pages = [] {
        std::vector<HelpPage> all = rowPages();
        for (const auto part : {gridPages, mechanicPages, lastPages})
            std::ranges::move(part(), std::back_inserter(all));
        return all;
    }();
    return pages;
}

std::vector<KeyHelp> keyHelp() {
    const auto line = [](KeyPress press, std::string action) {
        return KeyHelp{keyName(press), std::move(action), press};
    };
    return {{trc("key", "Arrows"), tr("Choose a gem, a gap or a button")},
            line({Key::Enter}, tr("Pick, place or press")),
            {trc("key", "Shift+arrow"), tr("Swap at once")},
            line({Key::H}, tr("Hint; it marks the game as assisted")),
            line(ctrl(Key::Z), tr("Undo; it too counts as help")),
            line(ctrl(Key::Y), tr("Redo")),
            line(ctrl(Key::N), tr("New game")),
            line(ctrl(Key::S), tr("Save to a file")),
            line(ctrl(Key::O), tr("Your games")),
            line(ctrl(Key::C), tr("Copy the seed")),
            line({Key::Escape}, tr("Pause, or go back")),
            line({Key::M}, tr("Mute")),
            {platform::usesCommandKey ? trc("key", "Option+Enter") : keyName({Key::F11}),
             tr("Full screen"),
             {Key::F11}},
            line(ctrl(Key::Q), tr("Quit"))};
}

} // namespace gemline::ui
