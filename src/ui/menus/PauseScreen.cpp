#include "ui/menus/PauseScreen.hpp"

#include "ui/duel/Reviews.hpp"
#include "words/Labels.hpp"

#include <utility>

namespace gemline::ui {

Box PauseScreen::layout() {
    Box resume = menuButton({"resume", tr("Resume"), "play", back(), KeyPress{Key::Escape}},
                            shell().showsKeys(), Look::Primary)
                     .focused();
    Box title = label(isOver(game_) ? tr("Menu") : tr("Paused"), theme::title);
    Box top = shape() == Shape::Sideways
                  ? row(theme::margin, std::move(title), std::move(resume).grown())
                  : column(theme::gap, std::move(title),
                           std::move(resume).atLeast(0, 1.3F * theme::controlSize));
    Box sheet =
        card(column(theme::loose, std::move(top),
                    list("menu", grid(theme::loose, 260, boxesOf(thisGame(), elsewhere())))),
             theme::loose);
    return stack(std::move(sheet).widthAtMost(640).down(Place::Centre), shortcut({Key::P}, back()))
        .padded(marginIn(shape()));
}

Box PauseScreen::thisGame() {
    const std::string seed =
        tr("Copy seed {seed}", {{"seed", std::to_string(summaryOf(game_).seed)}});
    return column(theme::tight,
                  heading("sparkle", factsOf({labelOf(kindOf(game_)), labelOf(summaryOf(game_))})),
                  reviewButton(), entry("help", tr("How to play"), "help", gameMenu().help),
                  entry("new", isOnAMap(game_) ? tr("Map") : tr("New game"),
                        isOnAMap(game_) ? "map" : "tiles", gameMenu().newGame),
                  giveUpButton(), entry("save", tr("Save to a file"), "save", gameMenu().save),
                  entry({"seed", seed, "seed", [this] { copySeed(shell(), game_); }, ctrl(Key::C)})
                      .onlyIf(hasSeed(game_)));
}

Box PauseScreen::reviewButton() {
    const Duel* duel = duelIn(game_);
    std::optional<Action> action = duel != nullptr ? backToReview(shell(), *duel) : std::nullopt;
    if (!action) return nothing();
    action->glyph = "chart";
    return entry(std::move(*action));
}

Box PauseScreen::elsewhere() {
    return column(
        theme::tight, heading("more", tr("More")),
        entry({"settings", tr("Settings"), "settings", going(to::Settings{}), KeyPress{Key::S}}),
        entry({"records", tr("Records"), "records", going(to::Records{}), KeyPress{Key::R}}),
        entry("games", tr("Your games"), "open", gameMenu().open),
        entry({"title", tr("Title screen"), "home", going(to::Title{}), KeyPress{Key::Q}}));
}

Box PauseScreen::entry(Action action, Look look) const {
    const bool showsKey =
        shell().showsKeys() && action.shortcut && shell().host().leavesToGame(*action.shortcut);
    return menuButton(std::move(action), showsKey, look);
}

Box PauseScreen::entry(std::string id, std::string text, std::string glyph,
                       GameMenuItem item) const {
    return entry({std::move(id), std::move(text), std::move(glyph),
                  [this, item] { shell().go(item.destination(game_)); }, item.shortcut});
}

void PauseScreen::warnIfItCounts() const {
    const auto* grid = std::get_if<GridSession>(&game_);
    if (grid == nullptr || grid->recording() != Recording::DailyMedal || !grid->day() ||
        grid->history.played() == 0)
        return;
    if (profile().standing().daily().attemptOn(*grid->day()) == nullptr)
        shell().notify(tr("Your score so far will stand for this day. Later tries win no medal."));
}

/// It asks first, since the result goes into the records.
Box PauseScreen::giveUpButton() {
    const bool isDuel = duelIn(game_) != nullptr;
    const Message plain = isDuel ? msg("Resign") : msg("End this game");
    const Message question = isDuel ? msg("Resign? Press again") : msg("End it? Press again");
    const auto press = [this] {
        if (!std::exchange(isConfirming_, true)) return warnIfItCounts();
        giveUp_();
        shell().back();
    };
    return entry({"giveUp", tr(isConfirming_ ? question : plain), "flag", press, KeyPress{Key::End},
                  !isOver(game_)},
                 isConfirming_ ? Look::Chosen : Look::Quiet);
}

} // namespace gemline::ui
