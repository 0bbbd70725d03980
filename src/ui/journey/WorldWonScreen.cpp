#include "ui/journey/WorldWonScreen.hpp"

#include "core/grid/versus/Arenas.hpp"
#include "core/standing/StarRewards.hpp"
#include "ui/journey/CrownPicture.hpp"
#include "ui/players/Characters.hpp"
#include "ui/players/StartDuel.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {

Box WorldWonScreen::layout() {
    const bool isBeside = shape() != Shape::Upright;
    const TextStyle headline =
        (shape() == Shape::Wide ? theme::headline : theme::title).in(theme::gold).centred();
    Box crown = crownPicture(profile().standing().journey(), shell().ambience(),
                             celebration_.progress(0.4F, 1.2F))
                    .tall(120, 260);
    Box body =
        rowIf(isBeside, theme::loose, isBeside ? std::move(crown).wide(180, 260) : std::move(crown),
              column(theme::gap, jewelNews(), rival().faded(celebration_.progress(1.2F, 0.4F)))
                  .down(Place::Centre)
                  .wide(260, 300)
                  .grown());
    const auto onwards = [this] {
        shell().goFromTitle(to::Map{.level = level_ + 1, .walks = true});
    };
    const std::string name = rivalAt(rivalOfArena(world()->name)).shownName();
    Box buttons = wrap(
        theme::gap,
        button({"rival", tr("Face {name}", {{"name", name}}), "swords",
                [this] { startArena(shell(), world()->name); }})
            .grown(),
        primary({"next", tr("To the next world"), "", onwards, KeyPress{Key::Escape}}).grown());
    Box sheet = card(column(theme::gap,
                            nameLabel(tr("World complete!"),
                                      headline.zoomed(easeBack(celebration_.progress(0, 0.5F)))),
                            list("world", std::move(body)), std::move(buttons)),
                     theme::loose);
    return stack(std::move(sheet).widthAtMost(640).down(Place::Centre)).padded(marginIn(shape()));
}

Box WorldWonScreen::jewelNews() const {
    const int stars =
        profile().standing().journey().starsAmong(Trail::levelsOn(Trail::pageOf(level_)));
    const std::string jewel =
        stars >= starsForAJewel
            ? tr("Its jewel is set in your crown.")
            : trn("{count} more star here sets its jewel in your crown.",
                  "{count} more stars here set its jewel in your crown.", starsForAJewel - stars);
    return column(theme::tight,
                  text(factsOf({world()->title(), countOfStars(stars)}), theme::large.centred()),
                  text(jewel, theme::body.in(theme::gold).centred()));
}

Box WorldWonScreen::rival() const {
    const Rival& waiting = rivalAt(rivalOfArena(world()->name));
    return well(row(theme::gap,
                    icon(portraitOf(waiting.opponent, Mood::Pleased), 64).down(Place::Centre),
                    text(tr("{name} waits on a side path, for a duel on this world's own ground.",
                            {{"name", waiting.shownName()}}))
                        .down(Place::Centre)
                        .grown()));
}

} // namespace gemline::ui
