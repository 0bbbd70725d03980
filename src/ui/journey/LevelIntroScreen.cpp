#include "ui/journey/LevelIntroScreen.hpp"

#include "ui/grid/board/LevelPicture.hpp"
#include "ui/grid/panel/GoalList.hpp"
#include "ui/shell/PreparedLevels.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {

LevelIntroScreen::LevelIntroScreen(Shell& shell, to::LevelIntro request)
    : Screen(shell), trail_(request.mode), number_(request.level) {
    if (trail_.isEndless()) {
        shell.preparedLevels().prepare({trail_.mode(), number_});
    } else {
        level_ = journeyLevel(number_);
    }
}

bool LevelIntroScreen::advance(Tick /*tick*/) {
    const Level* made = level_ ? nullptr : shell().preparedLevels().ready({trail_.mode(), number_});
    if (made != nullptr) level_ = *made;
    return made != nullptr;
}

Box LevelIntroScreen::layout() {
    const bool isBeside = shape() != Shape::Upright;
    Box picture =
        (level_
             ? levelPicture(*level_)
             : well(text(tr("Setting out the gems"), theme::small.centred()).down(Place::Centre)))
            .tall(150, 270);
    Box body = rowIf(isBeside, theme::loose,
                     isBeside ? std::move(picture).wide(200, 290) : std::move(picture),
                     column(theme::gap, facts(), news(), spacer(), best()).wide(260, 260).grown());
    const std::string words = waitingGame() != nullptr ? tr("Continue") : tr("Play");
    return page({.title = labelOfLevel(trail_.mode(), number_),
                 .body = std::move(body),
                 .actions = boxesOf(primary({"play", words, "play", [this] { play(); }})),
                 .aside = tag(trail_.isHard(number_) ? trc("difficulty", "Hard") : "", theme::fire),
                 .width = 660});
}

Box LevelIntroScreen::facts() const {
    if (!level_) return nothing();
    return column(theme::gap, text(titleOfLevel(level_->card), theme::large.in(theme::gold)),
                  text(countOfMoves(level_->rules.moveLimit), theme::strong),
                  goalList(level_->rules.goals));
}

Box LevelIntroScreen::news() const {
    const std::string lesson = level_ ? lessonOfLevel(level_->card) : "";
    return parchment(text(lesson, theme::strong.in(theme::night).centred()))
        .onlyIf(!lesson.empty());
}

Box LevelIntroScreen::best() const {
    const LevelStanding::Best best = profile().standing().levelsOf(trail_.mode()).bestAt(number_);
    const StarScores scores = level_ ? level_->rules.stars : StarScores{};
    const bool hasNextStar = best.stars > 0 && best.stars < 3 && scores.areSet();
    const std::string next =
        tr("Next star at {score}", {{"score", best.stars == 1 ? scores.two : scores.three}});
    return well(row(theme::gap, starsBox(best.stars, 26).down(Place::Centre),
                    column(0,
                           text(best.stars > 0 ? tr("Best {score}", {{"score", best.score}})
                                               : tr("Not won yet")),
                           text(next, theme::small).onlyIf(hasNextStar))
                        .down(Place::Centre)
                        .grown()));
}

const UnfinishedGame* LevelIntroScreen::waitingGame() const {
    const UnfinishedGame* waiting = profile().unfinished(GameKind::Grid, nameOf(trail_.mode()));
    return waiting != nullptr && waiting->summary.level == number_ ? waiting : nullptr;
}

void LevelIntroScreen::play() {
    if (const UnfinishedGame* waiting = waitingGame()) return shell().resume(*waiting);
    shell().start({.mode = trail_.mode(), .seed = shell().offeredSeed(), .level = number_});
}

} // namespace gemline::ui
