#include "ui/menus/records/JourneyPage.hpp"

#include "ui/draw/Worlds.hpp"
#include "ui/widgets/Buttons.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

/// A column of three for each level.
Box starsByLevel(const JourneyStanding& standing, Range<int> levels) {
    return drawing([&standing, levels](Surface& surface, Rect rect) {
               for (int level = levels.least; level <= levels.most; ++level) {
                   const Rect column =
                       rect.column(level - levels.least, levels.most - levels.least + 1);
                   for (int star = 0; star < 3; ++star) {
                       const bool isWon = star < standing.bestAt(level).stars;
                       drawIcon(surface, isWon ? "star_full" : "star_empty",
                                column.row(2 - star, 3).centre(), 17,
                                theme::pure.faded(isWon ? 1 : 0.5F));
                   }
               }
           })
        .fixedHeight(50);
}

Box worldCard(Shell& shell, Range<int> levels) {
    const JourneyStanding& standing = shell.profile().standing().journey();
    const World& world = worldNamed(journeyLevel(levels.least).card.world);
    const int stars = standing.starsAmong(levels);
    const bool isOpen = standing.isOpen(levels.least);
    Box picture = drawing([&world](Surface& surface, Rect rect) {
                      const Rect part = Rect{0, 0, 1, 1}.fitted(rect.width / rect.height * 9 / 16);
                      surface.picture({fmt::format("maps/{}.jpg", world.name), part, theme::radius},
                                      rect, {});
                  })
                      .tall(56, 84)
                      .faded(isOpen ? 1 : 0.4F);
    Box name = row(
        theme::gap, text(world.title(), theme::strong).grown(),
        label(outOf(stars, 3L * (levels.most - levels.least + 1)), theme::strong.in(theme::gold))
            .onlyIf(isOpen));
    Box below = isOpen
                    ? starsByLevel(standing, levels)
                    : text(tr("Opens at level {number}", {{"number", levels.least}}), theme::small)
                          .atLeast(0, 50);
    return tile(
        "world." + world.name,
        [&shell, level = standing.nextAmong(levels)] { shell.go(to::Map{level}); },
        well(column(theme::tight, std::move(picture).grown(), std::move(name), std::move(below))));
}

} // namespace

Box journeyPage(Shell& shell) {
    Boxes cards;
    for (int first = 1, level = 1; level <= journeyLength(); ++level) {
        if (endsAWorld(level))
            cards.push_back(worldCard(shell, {std::exchange(first, level + 1), level}));
    }
    Box crown = button({"crown", tr("Your crown"), "star", [&shell] { shell.go(to::Crown{}); }});
    return column(theme::gap, std::move(crown), grid(theme::gap, 220, std::move(cards), 3));
}

} // namespace gemline::ui
