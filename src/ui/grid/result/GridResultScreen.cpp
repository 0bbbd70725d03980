#include "ui/grid/result/GridResultScreen.hpp"

#include "core/grid/session/Journey.hpp"
#include "core/grid/session/Puzzles.hpp"
#include "ui/draw/Tiles.hpp"
#include "ui/grid/board/BoardPainter.hpp"
#include "ui/grid/board/BoardSpeech.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/grid/panel/GoalPanel.hpp"
#include "ui/shell/GameMenu.hpp"
#include "ui/widgets/RewardPicture.hpp"
#include "words/Labels.hpp"
#include "words/ShareText.hpp"

#include <cmath>

namespace gemline::ui {
namespace {

float momentOfStar(int star) {
    return 0.35F + 0.35F * real(star);
}

Rect placeOfStar(Rect award, int star) {
    const float side = std::min({award.width / 3, award.height * 0.8F, 108.F});
    return Rect::square(award.centre() + Point{real(star - 1), star == 1 ? -0.08F : 0.12F} * side,
                        side);
}

/// None for a level that has no scores for stars.
int starsToShow(const GridPosition& position) {
    return position.rules.stars.areSet() ? position.stars() : 0;
}

Box goalsLeft(const GridPosition& position) {
    Boxes goals;
    for (const Goal& goal : position.rules.goals)
        goals.push_back(goalBox(goal, position.remaining(goal), 72));
    return column(theme::tight, text(tr("Still to go"), theme::body.in(theme::muted).centred()),
                  row(theme::loose, std::move(goals)).across(Place::Centre))
        .down(Place::Centre);
}

Box specialsMade(const Feats& feats) {
    Boxes counts;
    for (const Special special : everySpecial) {
        Box gem = drawing([special](Surface& surface, Rect rect) {
            drawTile(surface, sampleOf(special), {rect.centre(), rect.width});
        });
        counts.push_back(
            row(theme::tight, std::move(gem).sized({28, 28}), label(grouped(feats.made[special])))
                .described(spokenList({spokenName(special), grouped(feats.made[special])}))
                .faded(feats.made[special] > 0 ? 1 : 0.4F));
    }
    return column(0, row(theme::loose, std::move(counts)).across(Place::Centre),
                  text(tr("Specials made"), theme::small.centred()));
}

std::vector<const StarReward*> takeNewRewards(Shell& shell) {
    std::vector<const StarReward*> fresh;
    for (const StarReward& reward : starRewards()) {
        const std::string lesson = "reward." + reward.name;
        if (reward.stars == 0 || !reward.isEarnedBy(shell.profile().standing()) ||
            shell.hasTaught(lesson))
            continue;
        shell.noteTaught(lesson);
        fresh.push_back(&reward);
    }
    return fresh;
}

} // namespace

GridResultScreen::GridResultScreen(Shell& shell, GridSession game, std::function<void()> undo)
    : ResultScreen(shell, resultOf(game, shell.profile()).isTriumph,
                   shell.profile().badgesEarnedBy(game.id), std::move(undo)),
      game_(std::move(game)), result_([this] { return resultOf(game_, profile()); }),
      newRewards_(game_.position().progress.hasWon ? takeNewRewards(shell)
                                                   : std::vector<const StarReward*>{}) {}

bool GridResultScreen::advance(Tick tick) {
    const bool moved = ResultScreen::advance(tick);
    for (int star = 0; star < starsToShow(game_.position()); ++star) {
        if (!hasJustPassed(momentOfStar(star))) continue;
        shell().sound({Sound::Award, star});
        effects().sparks(placeOfStar(placeOf("award"), star).centre(), 90, theme::gold, 12);
    }
    return moved;
}

Box GridResultScreen::layout() {
    const bool hasScore = game_.objective() != Objective::EmptyBoard;
    const auto counted =
        static_cast<double>(game_.position().progress.score) * easeOut(progress(0.2F, 1.1F));
    const TextStyle scoreStyle =
        (shape() == Shape::Wide ? theme::headline : theme::title).in(theme::white).centred();
    Box details = column(
        theme::tight,
        label(scoreIn(game_.mode, std::llround(counted)), scoreStyle).onlyIf(hasScore),
        text(result().detail, (hasScore ? theme::strong.in(theme::gold) : theme::large).centred()),
        newRewards(), feats().onlyIf(hasScore));
    const Message chooser =
        game_.isLevel() && game_.ownBoard ? msgc("icon", "Levels") : lookOf(game_.mode).chooserName;
    const Action toChooser =
        chooser.english.empty() ? Action{"choose", trc("icon", "Modes"), "tiles",
                                         [this] { shell().goFromTitle(to::GridModes{}); }}
                                : Action{"choose", tr(chooser), "tiles", [this] { goToChooser(); }};
    return stack(shortcut({Key::R}, [this] { playAgain(); }),
                 resultLayout({result().headline, award(), std::move(details), trc("icon", "Board"),
                               toChooser, boxesOf(otherStep(), nextStep()), false, offers()}));
}

Box GridResultScreen::nextStep() {
    GridSetup next = setupLike(game_);
    const auto step = [](std::string text, std::function<void()> press) {
        return primary({"next", std::move(text), "", std::move(press)});
    };
    const auto starting = [this](const GridSetup& setup) {
        return [this, setup] { shell().start(setup); };
    };
    if (auto edit = editingOf(shell(), game_)) {
        edit->text = tr("Back to the Workshop");
        return primary(std::move(*edit));
    }
    if (game_.day() || (game_.dayOfLevel() && result().isTriumph))
        return step(tr("See the calendar"), [this] { goToChooser(); });
    if (game_.ending() == Ending::Solved) {
        next.puzzle = next.puzzle % puzzleCount() + 1;
        return step(tr("Next puzzle"), starting(next));
    }
    if (game_.ending() == Ending::Won && game_.levelNumber() > 0) return stepAlongTheTrail();
    return step(game_.objective() == Objective::Score || result().isTriumph ? tr("Play again")
                                                                            : tr("Retry"),
                [this] { playAgain(); });
}

/// A first win is walked on the map, and one that ends a world of the Journey gets its moment.
Box GridResultScreen::stepAlongTheTrail() {
    const auto step = [this](std::string words, Destination where) {
        return primary({"next", std::move(words), "",
                        [this, where = std::move(where)] { shell().goFromTitle(where); }});
    };
    const int level = game_.levelNumber();
    const bool isFirstWin = bestOfOthers(game_, profile().standing()) == 0;
    if (game_.journeyNumber() == journeyLength())
        return step(tr("Claim the crown"), to::JourneyWon{});
    if (game_.journeyNumber() > 0 && endsAWorld(level) && isFirstWin)
        return step(tr("Continue"), to::WorldWon{level});
    if (isFirstWin || level == expeditionNumbers.most)
        return step(tr("Next level"), to::Map{level + 1, game_.mode, true});
    return primary({"next", tr("Next level"), "", [this, level] {
                        shell().goFromTitle(to::Map{level + 1, game_.mode});
                        shell().go(to::LevelIntro{game_.mode, level + 1});
                    }});
}

/// Each is told of once, on the first results after it is earned.
Box GridResultScreen::newRewards() const {
    Boxes lines;
    for (const StarReward* reward : newRewards_) {
        Box line = row(theme::gap, rewardPicture(*reward, 36).down(Place::Centre),
                       text(tr("Your stars have earned: {reward}", {{"reward", titleOf(*reward)}}),
                            theme::strong.in(theme::gold))
                           .down(Place::Centre)
                           .grown());
        lines.push_back(tile("reward." + reward->name, going(to::Crown{}),
                             outlined(well(std::move(line), theme::tight), theme::gold, 1.5F)));
    }
    return column(theme::tight, std::move(lines))
        .faded(progress(1.2F, 0.25F))
        .onlyIf(!newRewards_.empty());
}

Box GridResultScreen::otherStep() {
    const DailyStanding& daily = profile().standing().daily();
    if (const auto day = game_.day(); day && daily.attemptOn(*day) != nullptr)
        return button({"copy", tr("Copy result"), "copy",
                       [this, &daily, day] { shell().share(shareText(daily, *day)); },
                       ctrl(Key::C)});
    const bool isLevelWon = game_.ending() == Ending::Won && !game_.ownBoard;
    if (isLevelWon || editingOf(shell(), game_))
        return button({"replay", tr("Replay"), "restart", [this] { playAgain(); }});
    return button({"records", tr("Records"), "records", going(to::Records{})});
}

Boxes GridResultScreen::offers() const {
    if (game_.history.played() == 0) return {};
    const bool hasReview =
        game_.objective() == Objective::Goals || game_.source() == BoardSource::Date;
    return boxesOf(
        button({"missed", tr("Missed moves"), "target", going(to::MissedMoves{game_})}, Look::Quiet)
            .onlyIf(hasReview),
        button({"share", tr("Challenge a friend"), "swords", going(to::Share{game_})},
               Look::Quiet));
}

Box GridResultScreen::award() const {
    if (!result().isTriumph && game_.objective() == Objective::Goals)
        return goalsLeft(game_.position());
    return drawing([this](Surface& surface, Rect rect) { drawAward(surface, rect); })
        .described(starsToShow(game_.position()) > 0 ? countOfStars(game_.position().stars()) : "")
        .named("award")
        .tall(72, 160);
}

void GridResultScreen::drawAward(Surface& surface, Rect place) const {
    const GridPosition& position = game_.position();
    const Rect square = place.fitted(1);
    if (result().isTriumph)
        drawRays(surface, place.centre(), square.height * 1.3F,
                 theme::gold.faded(0.4F * progress(0.2F, 0.5F)), shell().ambience().seconds / 5);
    if (starsToShow(position) > 0) {
        drawStarsWon(surface, place);
    } else if (!result().isTriumph && game_.objective() == Objective::EmptyBoard) {
        drawWell(surface, square);
        drawThumbnail(surface, square.inset(theme::gap), position.board);
    } else if (!result().medal) {
        drawIllustration(surface, lookOf(game_.mode).picture(), 1, place.fitted(1.5F),
                         theme::radius);
    } else {
        drawMedal(surface, *result().medal, result().emblem, place.centre(),
                  square.height * easeBack(progress(0.2F, 0.45F)));
    }
}

void GridResultScreen::drawStarsWon(Surface& surface, Rect place) const {
    for (int star = 0; star < 3; ++star) {
        const Rect rect = placeOfStar(place, star);
        drawIcon(surface, "star_empty", rect.centre(), rect.width * 0.96F);
        if (star < game_.position().stars())
            drawIcon(surface, "star_full", rect.centre(),
                     rect.width * easeBack(progress(momentOfStar(star), 0.3F)));
    }
}

Box GridResultScreen::feats() const {
    const Feats& feats = game_.position().progress.feats;
    const auto feat = [](Box box) {
        return well(std::move(box), theme::tight).padded(theme::gap, theme::tight).grown();
    };
    // TRANSLATORS: The most points that one move scored.
    const std::string best = tr("Best move");
    return wrap(theme::tight,
                feat(figure(scoreIn(game_.mode, feats.bestMove), best)).onlyIf(feats.bestMove > 0),
                feat(figure("×" + grouped(feats.longestCascade), tr("Longest cascade"))),
                feat(specialsMade(feats)))
        .faded(progress(0.9F, 0.3F));
}

void GridResultScreen::playAgain() {
    shell().startAnotherLike(game_);
}

void GridResultScreen::goToChooser() {
    shell().goFromTitle(to::GridModes{});
    shell().go(lookOf(game_.mode).chooser(&game_));
}

} // namespace gemline::ui
