#include "ui/journey/CrownScreen.hpp"

#include "ui/journey/CrownPicture.hpp"
#include "ui/players/Characters.hpp"
#include "ui/widgets/RewardPicture.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {

Box CrownScreen::layout() {
    const Standing& standing = profile().standing();
    Boxes tiles;
    for (const StarReward& reward : starRewards()) {
        if (reward.stars > 0) tiles.push_back(rewardTile(reward));
    }
    const bool isBeside = shape() != Shape::Upright;
    Box crown =
        column(theme::tight, crownPicture(standing.journey(), shell().ambience()).tall(130, 280),
               text(trn("{count} star in a world of the Journey sets its jewel.",
                        "{count} stars in a world of the Journey set its jewel.", starsForAJewel),
                    theme::small.centred()));
    return page(
        {.title = tr("Your crown"),
         .body = rowIf(isBeside, theme::loose,
                       isBeside ? std::move(crown).wide(220, 300) : std::move(crown),
                       grid(theme::gap, 130, std::move(tiles), 3).down(Place::Centre).grown()),
         .aside = row(theme::tight, label(grouped(standing.stars()), theme::large),
                      icon("star_full", 26))
                      .down(Place::Centre)
                      .described(countOfStars(standing.stars())),
         .width = 800});
}

Box CrownScreen::rewardTile(const StarReward& reward) {
    const Standing& standing = profile().standing();
    const bool isEarned = reward.isEarnedBy(standing);
    const std::string state = isInUse(reward) ? tr("In use") : tr("Use it");
    Box face = well(column(
        theme::tight, rewardPicture(reward, 52).across(Place::Centre).faded(isEarned ? 1 : 0.45F),
        text(titleOf(reward), theme::strong.centred()),
        text(isEarned ? state : countOfStars(reward.stars),
             theme::small.in(isEarned ? theme::gold : theme::muted).centred()),
        progressBar(real(standing.stars()) / real(reward.stars), theme::gold).onlyIf(!isEarned)));
    return tile(
               "reward." + reward.name, [this, &reward] { use(reward); },
               outlined(std::move(face), theme::gold.faded(isInUse(reward) ? 1 : 0)))
        .chosen(isInUse(reward));
}

bool CrownScreen::isInUse(const StarReward& reward) const {
    const Settings& settings = shell().settings();
    return reward.name == (reward.kind == StarReward::Kind::Gems ? settings.gemSet
                                                                 : settings.portraits[Seat::One]);
}

/// A second press puts it away again.
void CrownScreen::use(const StarReward& reward) {
    if (const int lacking = reward.stars - profile().standing().stars(); lacking > 0)
        return shell().notify(trn("Earn {count} more star, on the Journey or the Expedition.",
                                  "Earn {count} more stars, on the Journey or the Expedition.",
                                  lacking));
    shell().changeSettings([&, name = isInUse(reward) ? "" : reward.name](Settings& settings) {
        if (reward.kind == StarReward::Kind::Gems) {
            settings.gemSet = name;
        } else {
            choosePortrait(settings, Seat::One, name);
        }
    });
}

} // namespace gemline::ui
