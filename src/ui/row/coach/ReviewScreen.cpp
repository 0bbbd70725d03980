#include "ui/row/coach/ReviewScreen.hpp"

#include "core/row/coach/ReasonWords.hpp"
#include "core/row/coach/ReviewWords.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/row/Characters.hpp"
#include "ui/row/RowWords.hpp"
#include "ui/row/coach/ChanceGraph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace gemline::ui {
namespace {

std::string_view luckLine(GemLuck luck) {
    switch (luck) {
    case GemLuck::Good: return "Luck of this gem: good";
    case GemLuck::Bad: return "Luck of this gem: bad";
    case GemLuck::Ordinary: break;
    }
    return "Luck of this gem: ordinary";
}

std::string skillLine(const Review& review, Seat seat) {
    const std::size_t mistakes = mistakesBy(review, seat).size();
    const auto accuracy = accuracyOf(review, seat);
    if (!accuracy)
        return fmt::format("Not rated · mistakes {mistakes}", fmt::arg("mistakes", mistakes));
    return fmt::format("Accuracy {accuracy}% · mistakes {mistakes}",
                       fmt::arg("accuracy", *accuracy), fmt::arg("mistakes", mistakes));
}

std::string legend() {
    return fmt::format("The line is the top row's chance to win, and a dot is a mistake. A lucky "
                       "gem adds {change} or more to its player's chance.",
                       fmt::arg("change", asPercent(luckyChange)));
}

void drawFigureLine(Surface& surface, Rect line, const std::array<std::string, 3>& cells,
                    TextStyle style) {
    drawLabel(surface, cells[2], line.cutRight(58), style.right());
    drawLabel(surface, cells[1], line.cutRight(58), style.right());
    drawLabel(surface, cells[0], line, style);
}

} // namespace

ReviewScreen::ReviewScreen(Shell& shell, RowSession game)
    : Screen(shell), game_(std::move(game)), analysis_(shell, game_),
      table_(shell, game_.position()) {}

bool ReviewScreen::advance(Tick tick) {
    const bool hasCome = analysis_.arrives(game_);
    if (hasCome) {
        keyMoment_ = keyMomentOf(review(), game_.resigned());
        goTo(keyMoment_ ? keyMoment_->move : 0);
    }
    table_.hold(isReady() ? table_.aimedAt(layout()) : std::nullopt);
    judgeHeldMove();
    return table_.advance(tick, layout()) || hasCome;
}

Controls ReviewScreen::controls() {
    Rect bar = layout().buttons;
    Controls all{{.look = Look::Area, .rect = layout().graph},
                 withGlyph("back", {Look::Button, bar.cutLeft(92, 6), "Back", back(),
                                    KeyPress{Key::Escape}})};
    if (!isReady()) return all;
    // While the player tries again, the arrows aim the gem.
    const auto key = [&](Key code) {
        return answer_ == Answer::Retrying ? std::nullopt : std::optional(KeyPress{code});
    };
    all.push_back(repeating({Look::Button, bar.cutLeft(86, 6), "Previous",
                             [this] { goTo(current_ - 1); }, key(Key::Left), current_ > 0}));
    all.push_back(
        repeating({Look::Button, bar.cutLeft(70, 6), "Next", [this] { goTo(current_ + 1); },
                   key(Key::Right), current_ + 1 < review().size()}));
    all.push_back({.look = Look::Hidden, .press = [this] { goTo(0); }, .shortcut = key(Key::Home)});
    all.push_back({.look = Look::Hidden,
                   .press = [this] { goTo(review().size() - 1); },
                   .shortcut = key(Key::End)});
    addCoaching(all, bar);
    return all;
}

void ReviewScreen::addCoaching(Controls& controls, Rect bar) {
    const bool isHidden = answer_ != Answer::Shown;
    controls.push_back({isHidden ? Look::Button : Look::Primary, bar.cutLeft(bar.width * 0.25F, 6),
                        "Next mistake", [this] { goToNextMistake(); }, KeyPress{Key::N},
                        !mistakesIn(review()).empty()});
    controls.push_back({Look::Button, bar.cutRight(bar.width * 0.42F, 6), "Play on from here",
                        [this] { shell().play({playOnFrom(game_, current_)}); }, KeyPress{Key::P}});
    if (!isHidden) return;
    const auto tryAgain = [this] {
        answer_ = Answer::Retrying;
        table_.aim().setCursor(verdict().played);
    };
    controls.push_back({Look::Primary, bar.column(0, 2, 6), "Try again", tryAgain, KeyPress{Key::R},
                        answer_ == Answer::Hidden});
    controls.push_back({Look::Button, bar.column(1, 2, 6), "Show me",
                        [this] { answer_ = Answer::Shown; }, KeyPress{Key::S}});
}

void ReviewScreen::react(const Input& input) {
    const auto* pointer = std::get_if<Pointer>(&input);
    if (!isReady() || (pointer == nullptr && answer_ != Answer::Retrying)) return;
    if (pointer != nullptr && pointer->action == Pointer::Action::Press) {
        if (const auto move = ChanceGraph(layout().graph, review()).moveAt(pointer->at))
            return goTo(*move);
    }
    if (const auto move = table_.handle(input, layout()); move && answer_ != Answer::Shown)
        attempt(*move);
}

void ReviewScreen::judgeHeldMove() {
    const auto& held = table_.held();
    if (held && (!heldVerdict_ || heldVerdict_->played != held->move))
        heldVerdict_ = judge(held->move);
}

void ReviewScreen::goTo(std::size_t move) {
    current_ = move;
    table_.jumpTo(game_.history.after(move).position());
    table_.aim().rest();
    chances_.emplace(table_.position());
    reason_ = explain(reasonFor(table_.position(), verdict()), ownersFor(game_, verdict().mover));
    retry_.reset();
    heldVerdict_.reset();
    answer_ = verdict().isMistake() && !game_.players[verdict().mover].computer ? Answer::Hidden
                                                                                : Answer::Shown;
}

/// After the last one it goes round to the first.
void ReviewScreen::goToNextMistake() {
    const std::vector<std::size_t> marked = mistakesIn(review());
    const auto later = std::ranges::upper_bound(marked, current_);
    goTo(later != marked.end() ? *later : marked.front());
}

void ReviewScreen::attempt(RowMove move) {
    retry_ = judge(move);
    const bool isFound = correctsMistake(*retry_, verdict());
    answer_ = isFound ? Answer::Shown : Answer::Retrying;
    if (isFound) table_.aim().rest();
    shell().sound({isFound ? Sound::Award : Sound::Refuse});
}

MoveVerdict ReviewScreen::judge(RowMove move) const {
    return chances_ ? judgeMove(table_.position(), move, *chances_)
                    : judgeMove(table_.position(), move);
}

std::string ReviewScreen::title() const {
    std::string label = verdict().isMistake() ? "a mistake" : "";
    if (keyMoment_ && keyMoment_->move == current_) {
        const bool isAGem = keyMoment_->kind == KeyMoment::Kind::WorstGem;
        if (!isAGem) label = nameOfTurn(review(), current_);
        if (label.empty()) label = "the key gem";
    }
    return fmt::format(fmt::runtime(label.empty() ? "Move {move} of {moves}: {name}"
                                                  : "Move {move} of {moves}: {name} · {label}"),
                       fmt::arg("move", current_ + 1), fmt::arg("moves", review().size()),
                       fmt::arg("name", shownName(game_, verdict().mover)),
                       fmt::arg("label", label));
}

Message ReviewScreen::message() const {
    const Colour colour = colourOf(verdict().mover);
    if (retry_ && correctsMistake(*retry_, verdict())) {
        return {"Found it!",
                paragraphOf({explainMove(table_.position(), retry_->played) + '.',
                             retryText(*retry_, verdict())}),
                theme::good};
    }
    if (answer_ == Answer::Shown) return {title(), reason_, colour};
    if (retry_) return {"Not that one", retryText(*retry_, verdict()), theme::gold};
    return {title(),
            verdict().losesChance()
                ? "There was a clearly better move. Can you find it? Click a gap to try."
                : "There was a clearly better move for points, though the game looks decided. Can "
                  "you find it?",
            colour};
}

void ReviewScreen::drawBehind(Surface& surface) const {
    const ReviewLayout places = layout();
    drawCard(surface, places.summary);
    drawCard(surface, places.comment);
    table_.drawRows(surface, places);
    drawPedestal(surface, places.pedestal, colourOf(table_.position().mover));
    if (!isReady()) return drawMessage(surface, places.message, {"Review", "Judging every move…"});
    for (const Seat seat : bothSeats) drawPlayer(surface, places.players[seat], seat);
    ChanceGraph(places.graph, review()).draw(surface, current_);
    drawLabel(surface, legend(), places.summary.inset(12, 4).cutBottom(18), theme::small.centred());
    drawMessage(surface, places.message, message());
    drawFigures(surface, places.figures);
}

void ReviewScreen::drawInFront(Surface& surface) const {
    if (!isReady()) return;
    const ReviewLayout places = layout();
    const MoveVerdict& shown = verdict();
    if (answer_ == Answer::Shown && shown.isMistake()) {
        table_.drawMistake(surface, places, shown.played, shown.best);
    } else {
        table_.drawMark(surface, places, shown.played, "Played",
                        shown.isMistake() ? theme::bad : theme::white);
    }
    const bool showsChance = heldVerdict_ && answer_ == Answer::Shown;
    if (table_.held()) {
        table_.drawForecast(
            surface, places,
            showsChance ? fmt::format("wins {chance}",
                                      fmt::arg("chance", asPercent(heldVerdict_->playedChance)))
                        : "");
    }
    table_.drawAbove(surface, places);
}

void ReviewScreen::drawPlayer(Surface& surface, Rect rect, Seat seat) const {
    drawIcon(surface, portraitOf(game_.players[seat], seat), rect.cutLeft(48, 6).centre(), 46);
    Rect top = rect.cutTop(18);
    drawLabel(surface, grouped(table_.score(seat)), top.cutRight(54),
              theme::strong.in(theme::gold).right());
    drawLabel(surface, shownName(game_, seat), top, theme::strong.in(colourOf(seat)));
    drawLabel(surface, skillLine(review(), seat), rect.row(0, 2), theme::small);
    drawLabel(surface,
              fmt::format("Gems: {lucky} lucky, {unlucky} unlucky",
                          fmt::arg("lucky", countGems(review(), seat, GemLuck::Good)),
                          fmt::arg("unlucky", countGems(review(), seat, GemLuck::Bad))),
              rect.row(1, 2), theme::small);
}

void ReviewScreen::drawFigures(Surface& surface, Rect rect) const {
    drawWell(surface, rect);
    rect = rect.inset(8, 5);
    const MoveVerdict& shown = verdict();
    drawFigureLine(surface, rect.row(0, 4), {"", "Points", "Wins"}, theme::small);
    drawFigureLine(surface, rect.row(1, 4),
                   {"Played", withSign(shown.playedPoints), asPercent(shown.playedChance)},
                   theme::strong);
    drawFigureLine(surface, rect.row(2, 4),
                   {"Best", answer_ == Answer::Shown ? withSign(shown.bestPoints) : "?",
                    asPercent(shown.bestChance)},
                   theme::strong.in(theme::good));
    drawLabel(surface, luckLine(luckAt(review(), current_)), rect.row(3, 4), theme::small);
}

} // namespace gemline::ui
