#include "ui/row/play/RowScreen.hpp"

#include "core/util/Text.hpp"
#include "ui/row/RowWords.hpp"

#include <fmt/format.h>

#include <utility>

namespace gemline::ui {
namespace {

std::string factsOf(const RowSession& game) {
    const std::string origin =
        game.series().games() > 0 ? tallyOf(game) : fmt::format("Seed {}", game.seed);
    return origin + (game.isAssisted() ? " · assisted" : "");
}

std::string captionOf(const RowPosition& position) {
    const std::string rules = capitalised(nameOf(position.rules.name));
    const int limit = position.rules.turnLimit;
    return limit > 0
               ? fmt::format("{} · {} left", rules, counted(limit - position.turnsPlayed, "turn"))
               : "Gem Row · " + rules;
}

} // namespace

RowScreen::RowScreen(Shell& shell, RowSession game)
    : GameScreen(shell), game_(std::move(game)), table_(shell, game_.position()),
      commentary_(game_) {
    table_.aim().rest();
    if (game_.isOver()) table_.hideHand();
}

bool RowScreen::advance(Tick tick) {
    const bool hasThought = showMoveIfSaved() || (isSaved() && think(tick));
    if (!unshown_) table_.hold(isHumansTurn() ? table_.aimedAt(layout()) : computer_.aim());
    const bool moved = table_.advance(tick, layout());
    awaitResult(tick);
    return moved || hasThought || (game_.isOver() && !hasShownResult_);
}

Rect RowScreen::noticePlace() const {
    return layout().seats[Seat::One].speech;
}

Controls RowScreen::controls() {
    const auto place = [bar = layout().buttons](int index) { return bar.column(index, 4, 5); };
    Controls all{{.look = Look::Area, .rect = layout().middle}};
    if (game_.isOver()) {
        all.push_back(
            withGlyph("records", {Look::Icon, place(0), "Result", [this] { showResult(); },
                                  KeyPress{Key::Enter}, hasShownResult_}));
    } else {
        all.push_back(withGlyph("hint", {Look::Icon, place(0), "Hint", [this] { askForHint(); },
                                         KeyPress{Key::H}, isHumansTurn()}));
    }
    addCommonControls(all, {place(1), place(2), place(3)}, {game_.canUndo(), game_.canRedo()});
    all.push_back(
        shortcutOnly({Key::R}, [this] { shell().play({rematch(game_)}); }, game_.isOver()));
    all.push_back(shortcutOnly(
        {Key::V}, [this] { shell().go(to::Review{game_}); },
        game_.isOver() && game_.history.played() > 0));
    return all;
}

void RowScreen::drawBehind(Surface& surface) const {
    const RowLayout places = layout();
    const auto lit = game_.isOver() ? game_.winner() : game_.position().mover;
    drawHeading(surface, places, captionOf(game_.position()), factsOf(game_));
    for (const Seat seat : bothSeats) {
        drawPlayerPlate(surface, places, seat,
                        {shownName(game_, seat),
                         portraitOf(game_.players[seat], seat, commentary_.moodOf(seat)),
                         table_.score(seat), lit == seat});
        drawSpeech(surface, places, seat, commentary_.remarkOf(seat), commentary_.lastMoveOf(seat));
    }
    table_.drawRows(surface, places);
    drawMiddle(surface, places, message());
    drawLead(surface, places.lead, {{table_.score(Seat::One), table_.score(Seat::Two)}},
             {{withVerb(game_, Seat::One, "lead"), withVerb(game_, Seat::Two, "lead")}});
}

void RowScreen::drawInFront(Surface& surface) const {
    const RowLayout places = layout();
    if (const auto& hinted = hint_.move())
        table_.drawMark(surface, places, *hinted, "Hint", theme::gold);
    table_.drawForecast(surface, places, forecastNote());
    table_.drawAbove(surface, places);
}

Message RowScreen::message() const {
    if (unshown_) return {};
    if (game_.isOver()) return {headlineOf(game_), tallyOf(game_), theme::gold};
    const RowPosition& position = game_.position();
    const Colour colour = colourOf(position.mover);
    const std::string name = shownName(game_, position.mover);
    if (!isHumansTurn()) return {name + " is thinking…", "", colour};

    const auto held = table_.held() ? std::optional(table_.held()->move) : std::nullopt;
    if (doubted_ && held.value_or(doubted_->played) == doubted_->played) {
        return {
            "Are you sure?",
            fmt::format(
                "That wins {} of games, and another move {}. Choose it again to play it anyway.",
                asPercent(doubted_->playedChance), asPercent(doubted_->bestChance)),
            theme::gold};
    }
    if (hint_.move() && (!held || held == hint_.move())) return {"Hint", advice_, theme::gold};
    const std::string title = loneHuman(game_) ? "Your turn" : name + " to move";
    const bool isPlain = position.hand.getPower() == GemPower::None;
    if (!held) return {title, promptFor(position), colour};
    return {title + ": place it here?",
            explainMove(position, *held) + (isPlain ? "." : ". " + promptFor(position)), colour};
}

std::string RowScreen::forecastNote() const {
    const auto& held = table_.held();
    if (!held) return "";
    const RowPosition next = game_.position().after(held->move);
    if (!next.isOver()) return held->move == hint_.move() ? "Hint" : "";
    const auto winner = next.leader();
    return "Game over: " + (winner ? withVerb(game_, *winner, "win") : "a tie");
}

void RowScreen::react(const Input& input) {
    if (const auto* press = std::get_if<KeyPress>(&input); press != nullptr && unshown_)
        return typedAhead_.push_back(*press);
    const auto move = table_.handle(input, layout());
    if (move && isHumansTurn() && !tutorObjectsTo(*move)) play(*move);
}

void RowScreen::undo() {
    game_.undo();
    jump();
}

void RowScreen::redo() {
    game_.redo();
    jump();
}

void RowScreen::giveUp() {
    game_.resign();
    table_.hideHand();
    changed();
}

bool RowScreen::tutorObjectsTo(RowMove move) {
    if (!shell().settings().hasTutor || (doubted_ && doubted_->played == move)) return false;
    const MoveVerdict verdict = judgeMove(game_.position(), move);
    if (!verdict.isCostly()) return false;
    doubted_ = verdict;
    game_.markAssisted();
    autosave();
    shell().sound({Sound::Refuse});
    return true;
}

void RowScreen::play(RowMove move) {
    game_.play(move);
    unshown_ = move;
    changed();
    showMoveIfSaved();
}

bool RowScreen::showMoveIfSaved() {
    if (!unshown_ || !isSaved()) return false;
    table_.show(*std::exchange(unshown_, std::nullopt), game_.position(), layout());
    commentary_ = Commentary(game_);
    for (const KeyPress press : std::exchange(typedAhead_, {})) react(press);
    return true;
}

void RowScreen::changed() {
    computer_.cancel();
    hint_.clear();
    doubted_.reset();
    if (!unshown_) commentary_ = Commentary(game_);
    sinceEnd_ = 0;
    hasShownResult_ = false;
    autosave();
}

void RowScreen::jump() {
    unshown_.reset();
    typedAhead_.clear();
    table_.jumpTo(game_.position());
    changed();
}

void RowScreen::askForHint() {
    offerHelp(HelpKind::Hint, [this] {
        if (hint_.start(game_, std::bind_front(chooseMove, Opponent::Expert))) autosave();
    });
}

bool RowScreen::think(Tick tick) {
    if (const auto hinted = hint_.arrives() ? hint_.move() : std::nullopt) {
        table_.aim().setCursor(*hinted);
        advice_ = adviceOn(game_.position(), *hinted);
        return true;
    }
    const auto before = computer_.aim();
    if (const auto move = table_.isBursting() ? std::nullopt : computer_.advance(game_, tick.paced))
        play(*move);
    return computer_.aim() != before;
}

/// The last move is left in view for a moment.
void RowScreen::awaitResult(Tick tick) {
    constexpr float pause = 1.2F;
    if (!game_.isOver() || hasShownResult_ || table_.isBursting() || !isSaved()) return;
    sinceEnd_ += tick.paced;
    if (sinceEnd_ > pause || game_.resigned()) showResult();
}

void RowScreen::showResult() {
    hasShownResult_ = true;
    shell().go(to::RowResult{game_, [this] { undo(); }});
}

} // namespace gemline::ui
