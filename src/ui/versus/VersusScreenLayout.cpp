#include "ui/players/DuelWords.hpp"
#include "ui/players/FriendWords.hpp"
#include "ui/players/PlayerWidgets.hpp"
#include "ui/shell/NoticeBox.hpp"
#include "ui/versus/VersusScreen.hpp"
#include "words/Labels.hpp"
#include "words/VersusWords.hpp"

// The half of VersusScreen that says what its state looks like.

namespace gemline::ui {

Box VersusScreen::layout() {
    const std::string facts =
        factsOf({game_.earlierGames.games() > 0 || game_.match.format != MatchFormat::Single
                     ? tallyOf(game_)
                     : "",
                 assistedMark(game_.isAssisted())});
    VersusParts parts{.plates = {},
                      .round = roundCard(view_.seen(), facts),
                      .message = message(),
                      .buttons = buttons()};
    for (const Seat seat : bothSeats) {
        const Reaction& reaction = commentary_.get().reactions[seat];
        parts.plates[seat] = versusPlate(shell(), game_, view_, seat, reaction.mood);
        // Upright, the words are far from the face.
        parts.notes[seat] = row(theme::tight,
                                icon(portraitOf(shell().settings(), game_, seat, reaction.mood), 32)
                                    .onlyIf(shape() == Shape::Upright),
                                speechBox(reaction.remark).grown())
                                .onlyIf(!reaction.remark.empty());
    }
    return stack(
        view_.board().deselectKey(), commonShortcuts(game_.canRedo()),
        versusLayout(shell().area(), game_.position().grid.board.size(), std::move(parts)));
}

Box VersusScreen::buttons() {
    const bool isUpright = shape() == Shape::Upright;
    const bool hasCaptions = isUpright || shape() == Shape::Wide;
    const Action result{"result",         trc("icon", "Result"),
                        "records",        [this] { showResult(); },
                        KeyPress{Key::R}, !isMoving()};
    if (game_.isByCode())
        return barByCode(game_, isMoving(), result, isUpright,
                         isUpright ? Flow::Row : Flow::Column);
    const Action hint{"hint",           trc("icon", "Hint"), "hint", [this] { askForHint(); },
                      KeyPress{Key::H}, takesMoves()};
    std::vector<Action> actions = commonActions(game_.canUndo(), game_.canRedo());
    actions.insert(actions.begin(), game_.isOver() ? result : hint);
    if (isUpright) return actionBar(std::move(actions), hasCaptions);
    return column(theme::tight, actionBar({actions.at(1), actions.at(2)}, hasCaptions),
                  actionBar({actions.front(), actions.back()}, hasCaptions));
}

Box VersusScreen::message() const {
    if (std::string notice = shell().notice(); !notice.empty()) return noticeBox(std::move(notice));
    if (game_.isOver() && !isMoving()) return versusMessage(headlineOf(game_), "", theme::gold);
    if (hint_) return versusMessage(tr("Hint"), whyGood(*hint_), theme::gold).named("advice");
    const Seat mover = view_.seen().mover;
    if (game_.players[mover].isRemote) {
        const WaitingWords words =
            isMoving() ? WaitingWords{tr("{name}'s move", {{"name", friendsName(game_)}}), ""}
                       : waitingWordsOf(shell(), game_);
        return versusMessage(words.title, words.text, colourOf(mover));
    }
    if (game_.players[mover].computer) {
        const bool isThinking = view_.isAtRest() && !computer_.aim();
        return versusMessage(tr(isThinking ? msg("{name} is thinking") : msg("{name}'s move"),
                                {{"name", shownName(game_, mover)}}),
                             commentary_.get().lastTurn, colourOf(mover));
    }
    return versusMessage(tr({msg("Your turn"), msg("{name} to move")}, ownerAt(game_, mover)),
                         adviceToTheMover(), colourOf(mover));
}

std::string VersusScreen::adviceToTheMover() const {
    const VersusPosition& seen = view_.seen();
    std::string left = trn("{count} move left.", "{count} moves left.", seen.movesLeft());
    if (!seen.canEarnFreeMove()) return paragraphOf({left, tr("No more are free in this turn.")});
    if (seen.movesSpent + seen.freeMoves > 0) return left;
    if (seen.round() == 1 && seen.hasTerrainToHit())
        return paragraphOf({left, tr("Here whatever you break or bring down is a point too.")});
    // A guest has had no lesson.
    if (game_.isByCode() && seen.round() == 1)
        return paragraphOf({left, tr("Each gem is a point. Line up four for a free move.")});
    if (seen.turnsPlayed > 0) return paragraphOf({left, commentary_.get().lastTurn});
    return paragraphOf({left, rivalIn(game_) ? tr("No rival can see the gems to come.") : ""});
}

Suggestions VersusScreen::suggestions() const {
    constexpr float glintAfterSeconds = 20;
    const Colour movers = colourOf(view_.seen().mover);
    if (friendsTurn_.isAiming())
        return {.hint = game_.history.moves()[friendsTurn_.shown()], .colour = movers};
    if (const auto aim = computer_.aim()) return {.hint = aim, .colour = movers};
    if (hint_) return {.hint = hint_->swap};
    if (idle_ < glintAfterSeconds || !shell().settings().glintsMoves || !shell().ambience().isAwake)
        return {};
    // The weakest rival's, so that it is no help to anyone who can find a move at all.
    return {.glinting = chooseMove(Opponent::Easy, game_.position())};
}

void VersusScreen::drawBehind(Surface& surface) const {
    view_.board().drawBehind(surface, *world(), suggestions());
    drawTurnGlow(surface, view_, shape());
}

void VersusScreen::drawInFront(Surface& surface) const {
    view_.board().drawInFront(surface, suggestions());
}

AccessibleItems VersusScreen::describeDrawing() const {
    return view_.board().describe(game_.position().grid.board,
                                  hint_ ? std::optional(hint_->swap) : std::nullopt);
}

} // namespace gemline::ui
