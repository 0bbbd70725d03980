#include "ui/workshop/LevelCardScreen.hpp"

#include "core/codes/LevelCode.hpp"
#include "core/grid/text/LevelSettings.hpp"
#include "core/profile/OwnName.hpp"
#include "core/util/Text.hpp"
#include "ui/grid/board/LevelPicture.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/grid/panel/GoalList.hpp"
#include "ui/workshop/LevelForm.hpp"
#include "ui/workshop/RatingBoxes.hpp"
#include "ui/workshop/WorkshopWords.hpp"
#include "words/Labels.hpp"

#include <stdexcept>
#include <utility>

namespace gemline::ui {

LevelCardScreen::LevelCardScreen(Shell& shell, to::KeptLevelCard request)
    : Screen(shell), kept_(std::move(request.level)), remove_(std::move(request.remove)) {
    LevelCardScreen::followProfile();
}

void LevelCardScreen::followProfile() {
    if (const KeptLevel* kept = profile().level(kept_.id)) kept_ = *kept;
    rating_.follow(kept_.level);
    best_ = bestAt(profile().records(), kept_.level);
    authorsScore_ = authorsScore(kept_);
}

const World* LevelCardScreen::world() const {
    return &worldOf(kept_.level.card);
}

Box LevelCardScreen::layout() {
    const bool isBeside = shape() != Shape::Upright;
    Box picture = levelPicture(kept_.level).tall(160, 300);
    Box words = column(theme::gap, renameField(), facts(), scores(), spacer(), tools());
    Box body = kept_.error.empty()
                   ? rowIf(isBeside, theme::loose,
                           isBeside ? std::move(picture).wide(200, 320) : std::move(picture),
                           std::move(words).wide(280, 280).grown())
                   : column(theme::gap,
                            text(tr("This level's file cannot be read. Mend it in a text editor.")),
                            text(printable(kept_.error), theme::small), tools());
    return page({.title = kept_.error.empty() ? kept_.level.card.title : kept_.id,
                 .body = std::move(body),
                 .actions = actions(),
                 .width = 720,
                 .isTitleAName = true});
}

Box LevelCardScreen::facts() {
    const LevelCard& about = kept_.level.card;
    const std::string fault =
        rating_.faults().empty() ? "" : sentenceAbout(rating_.faults().front());
    return column(theme::gap,
                  nameLabel(tr("By {name}", {{"name", about.author}}), theme::body.in(theme::muted))
                      .onlyIf(!about.author.empty()),
                  wrap(theme::gap,
                       label(countOfMoves(kept_.level.rules.moveLimit), theme::large).grown(),
                       verdictBox(rating_, theme::large)),
                  goalList(kept_.level.rules.goals), text(about.lesson, theme::small),
                  text(fault, theme::body.in(theme::gold)));
}

Box LevelCardScreen::scores() {
    if (!isPlayable()) return nothing();
    std::string proof =
        kept_.isFriends
            ? tr("Its author has sent no win with it.")
            : tr("Win it without help, and your score goes with it for friends to beat.");
    if (authorsScore_)
        proof = tr("The author's score to beat: {score}", {{"score", *authorsScore_}});
    return well(column(
        theme::tight,
        row(theme::gap, starsBox(best_.stars).down(Place::Centre),
            text(best_.stars > 0 ? tr("Best {score}", {{"score", best_.score}}) : tr("Not won yet"))
                .grown()),
        text(proof, authorsScore_ ? theme::strong.in(theme::gold) : theme::small)));
}

Box LevelCardScreen::renameField() {
    if (!typedTitle_) return nothing();
    const auto rename = [this](const std::string& typed) {
        typedTitle_ = typed;
        Level level = kept_.level;
        level.card.title = trimmed(typed);
        if (!level.card.title.empty()) profile().changeLevel(kept_.id, std::move(level));
        followProfile();
    };
    Box input = levelTextField("title", *typedTitle_, "", rename).grown(0).focused();
    input.control.press = [this] { typedTitle_.reset(); };
    return labelled(trc("of a level", "Title"), std::move(input));
}

Box LevelCardScreen::tools() {
    const bool reads = kept_.error.empty();
    const auto rename = [this] {
        typedTitle_ = typedTitle_ ? std::nullopt : std::optional(kept_.level.card.title);
        resetFocus();
    };
    const auto remove = [this] {
        remove_(kept_);
        shell().back();
    };
    return iconBar(
        boxesOf(iconButton({"edit", trc("icon", "Edit"), "pencil", [this] { edit(); }, std::nullopt,
                            reads}),
                iconButton({"rename", trc("icon", "Rename"), "text", rename, std::nullopt, reads},
                           typedTitle_ ? Look::Chosen : Look::Button),
                iconButton({"copy", trc("icon", "Duplicate"), "copy", [this] { copy(); },
                            std::nullopt, reads}),
                iconButton({"delete", trc("icon", "Delete"), "bin", remove})));
}

Boxes LevelCardScreen::actions() {
    if (!isPlayable()) return {};
    const auto race = [this] {
        if (auto game = sessionAgainstAuthor(kept_)) shell().play({std::move(*game)});
    };
    return boxesOf(
        button({"share", tr("Share"), "share", [this] { share(); }}),
        button({"race", tr("Race the author"), "swords", race})
            .onlyIf(kept_.isFriends && authorsScore_),
        primary({"play", tr("Play"), "play", [this] { shell().play({sessionOn(kept_)}); }})
            .focused(!typedTitle_));
}

/// It has no author's game, which only its new author can give it.
KeptLevel LevelCardScreen::ownCopy() const {
    Level level = kept_.level;
    level.card.title = tr("Copy of {title}", {{"title", level.card.title}});
    while (characterCount(level.card.title) > longestSettingText)
        removeLastCharacter(level.card.title);
    if (kept_.isFriends) level.card.author = ownName(shell().settings());
    return {.level = std::move(level)};
}

/// A friend's level stays as it was sent.
void LevelCardScreen::edit() {
    if (kept_.isFriends) shell().back();
    shell().go(to::Workshop{kept_.isFriends ? ownCopy() : kept_});
}

void LevelCardScreen::copy() {
    profile().addLevel(ownCopy());
    shell().back();
}

void LevelCardScreen::share() {
    const Host& host = shell().host();
    try {
        const std::string link = linkTo(host.site, levelCodeOf(kept_));
        if (host.shareSheet) return host.shareSheet(link, kept_.level.card.title, [] {});
        shell().share(link);
    } catch (const std::length_error&) {
        shell().notify(tr("This level is too large for a code. Send its file instead."));
    }
}

} // namespace gemline::ui
