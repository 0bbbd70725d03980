#include "ui/players/FriendWords.hpp"
#include "ui/players/StartDuel.hpp"
#include "ui/row/RowWords.hpp"
#include "ui/row/play/RowScreen.hpp"
#include "ui/row/table/AimWords.hpp"
#include "ui/row/table/TableSpeech.hpp"
#include "words/Labels.hpp"

// The half of RowScreen that says what its state looks like.

namespace gemline::ui {
namespace {

Box headingOf(const RowSession& game, Shape shape) {
    const RowPosition& position = game.position();
    const int limit = position.rules.turnLimit;
    const std::string end =
        limit > 0 ? trn("{count} turn left", "{count} turns left", limit - position.turnsPlayed)
                  // TRANSLATORS: The game ends when a row holds so many gems.
                  : tr("Ends at {slots} gems", {{"slots", rowSlots}});
    const bool showsTally =
        game.match.format != MatchFormat::Single || (game.series().games() > 0 && limit == 0);
    return tableHeading(
        shape, labelOf(position.rules.name),
        factsOf({showsTally ? tallyOf(game) : end, assistedMark(game.isAssisted())}));
}

} // namespace

Box RowScreen::layout() {
    const auto lit = game_.isOver() && !isMoving() ? game_.winner() : table_.position().mover;
    const Commentary& commentary = commentary_.get();
    TableParts parts{.players = {},
                     .heading = headingOf(game_, shape()),
                     .message = message(),
                     .buttons = buttons(),
                     .hasPins = table_.held() || hint_.move()};
    for (const Seat seat : bothSeats) {
        parts.players[seat] = {shownName(game_, seat),
                               portraitOf(shell().settings(), game_, seat, commentary.moodOf(seat)),
                               table_.score(seat), lit == seat};
        parts.remarks[seat] = commentary.remarkOf(seat);
        parts.lastMoves[seat] = commentary.lastMoveOf(seat);
    }
    parts.lead = leadOf({{table_.score(Seat::One), table_.score(Seat::Two)}}, ownersOf(game_));
    return stack(Box{{.look = Look::Area, .id = "table"}}.described(tableInstructions()),
                 tableLayout(shell().area(), std::move(parts)), commonShortcuts(game_.canRedo()),
                 shortcut(
                     {Key::R}, [this] { playDuel(shell(), rematch(game_)); }, game_.isOver()),
                 shortcut(
                     {Key::V}, [this] { shell().go(to::Review{game_}); },
                     game_.isOver() && game_.history.played() > 0));
}

Box RowScreen::buttons() {
    const bool hasCaptions = shape() == Shape::Wide || shape() == Shape::Upright;
    const Action result{"result",
                        trc("icon", "Result"),
                        "records",
                        [this] { showResult(); },
                        KeyPress{Key::Enter},
                        hasShownResult_};
    if (game_.isByCode()) return barByCode(game_, isMoving(), result, hasCaptions).fitting();
    const Action hint{"hint",           trc("icon", "Hint"), "hint", [this] { askForHint(); },
                      KeyPress{Key::H}, isHumansTurn()};
    std::vector<Action> actions = commonActions(game_.canUndo(), game_.canRedo());
    actions.insert(actions.begin(), game_.isOver() ? result : hint);
    return actionBar(std::move(actions), hasCaptions).fitting();
}

void RowScreen::drawBehind(Surface& surface) const {
    table_.drawRows(surface, places());
}

void RowScreen::drawInFront(Surface& surface) const {
    table_.drawAbove(surface, places(), marks(), forecastNote());
}

AccessibleItems RowScreen::describeDrawing() const {
    return describeTable(table_, ownersOf(game_), marks(), isHumansTurn());
}

std::vector<Mark> RowScreen::marks() const {
    if (!hint_.move()) return {};
    return {{*hint_.move(), tr("Hint"), theme::gold}};
}

std::string RowScreen::lastMove() const {
    const Seat seat = commentary_.get().lastMoveOf(Seat::One).empty() ? Seat::Two : Seat::One;
    const std::string& account = commentary_.get().lastMoveOf(seat);
    if (account.empty()) return "";
    return factsOf(
        {tr({msg("Your last move"), msg("{name}'s move")}, ownerAt(game_, seat)), account});
}

TableMessage RowScreen::message() const {
    if (unshown_) return {};
    if (friendsTurn_.isUnderWay())
        return {tr("{name}'s move", {{"name", friendsName(game_)}}), "",
                colourOf(table_.position().mover)};
    if (game_.isOver()) return {headlineOf(game_), tallyOf(game_), theme::gold};
    const Seat mover = game_.position().mover;
    if (game_.isFriendToMove()) {
        const WaitingWords words = waitingWordsOf(shell(), game_);
        return {words.title, words.text, colourOf(mover)};
    }
    if (!isHumansTurn())
        return {tr("{name} is thinking", {{"name", shownName(game_, mover)}}), lastMoveForCard(),
                colourOf(mover)};

    const auto holdsNoOther = [&held = table_.held()](RowMove move) {
        return !held || held->move == move;
    };
    if (doubted_ && holdsNoOther(doubted_->played))
        return {tr("Are you sure?"), tutorsDoubt(game_.position(), *doubted_), theme::gold};
    if (hint_.move() && holdsNoOther(*hint_.move()))
        return {tr("Hint"), advice_.get(), theme::gold};
    return messageToTheMover();
}

TableMessage RowScreen::messageToTheMover() const {
    const RowPosition& position = game_.position();
    const Colour colour = colourOf(position.mover);
    const Owner mover = ownerAt(game_, position.mover);
    const bool isPlain = position.hand.getPower() == GemPower::None;
    if (!table_.held()) {
        // A guest has had no lesson, or one in which the other row was theirs.
        const bool isOpening = game_.isByCode() && position.turnsPlayed < 4;
        const bool isGuest = isOpening && position.mover == Seat::Two;
        const std::string aim = isPlain && !isGuest ? howToAim(shell()) : "";
        const std::string prompt =
            paragraphOf({isGuest ? tr("Your row is the pink one.") : "", promptFor(position), aim});
        const bool needsPrompt = !isPlain || isOpening;
        return {tr({msg("Your turn"), msg("{name} to move")}, mover),
                !needsPrompt && !lastMoveForCard().empty() ? lastMoveForCard() : prompt, colour};
    }
    const std::string explanation = paragraphOf(
        {explainMoveInFull(position, table_.held()->move), isPlain ? "" : promptFor(position)});
    if (shell().usesTouch()) return touchAdvice(table_, explanation, colour);
    return {tr({msg("Your turn: place it here?"), msg("{name} to move: place it here?")}, mover),
            explanation, colour};
}

std::string RowScreen::forecastNote() const {
    const auto& held = table_.held();
    if (!held) return "";
    if (table_.position().after(held->move).isOver()) return tr("Game over");
    return held->move == hint_.move() ? tr("Hint") : "";
}

} // namespace gemline::ui
