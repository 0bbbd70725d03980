#include "ui/row/ReviewScreen.hpp"

#include "ui/draw/GemCanvas.hpp"
#include "ui/draw/Motifs.hpp"
#include "ui/draw/Typeset.hpp"
#include "ui/row/RowMarks.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

long percent(double chance) {
    return std::lround(100 * chance);
}

std::string commentOn(const Review& review, std::size_t move) {
    const MoveVerdict& verdict = review[move];
    const std::string luck =
        move == 0 ? ""
                  : fmt::format(" Luck of this gem: {}%.", withSign(percent(luckAt(review, move))));
    if (!verdict.isMistake()) {
        return fmt::format("A sound move. Its chance to win is {}%.{}",
                           percent(verdict.playedChance), luck);
    }
    return fmt::format("Its chance to win is {}%; the better move's is {}%.{}",
                       percent(verdict.playedChance), percent(verdict.bestChance), luck);
}

} // namespace

bool ReviewScreen::advance(Tick /*tick*/) {
    const auto verdict = job_.take();
    if (verdict) review_.push_back(*verdict);
    if (const std::size_t next = review_.size(); next < moves() && !job_.isRunning()) {
        job_.start([position = game_.history.after(next).position(),
                    move = game_.history.moves()[next]] { return judgeMove(position, move); });
    }
    return verdict.has_value();
}

Controls ReviewScreen::controls() {
    const auto place = [bar = layout().buttons](int index) {
        return bar.column(index, 4, theme::gap);
    };
    const auto mistake = nextMistake();
    return {{.look = Look::Area, .rect = layout().graph.rect},
            {Look::Button, place(0), "Back", back(), KeyPress{Key::Escape}},
            {Look::Button, place(1), "Previous", [this] { --current_; }, KeyPress{Key::Left},
             current_ > 0},
            {Look::Button, place(2), "Next", [this] { ++current_; }, KeyPress{Key::Right},
             current_ + 1 < moves()},
            {Look::Primary, place(3), "Next mistake",
             [this, mistake] { current_ = mistake.value_or(0); }, KeyPress{Key::N},
             mistake.has_value()},
            shortcutOnly({Key::Home}, [this] { current_ = 0; }),
            shortcutOnly({Key::End}, [this] { current_ = moves() - 1; })};
}

void ReviewScreen::drawBehind(Surface& surface) const {
    const Layout places = layout();
    const RowPosition position = game_.history.after(current_).position();
    Rect heading = places.heading;
    drawLabel(surface, "Review · chance to win", heading.cutLeft(300), theme::large);
    if (review_.size() < moves()) {
        drawBar(surface, heading.cutRight(160, 10).atMost(160, 8),
                real(review_.size()) / real(moves()), theme::gold);
        drawLabel(surface, fmt::format("Judging move {} of {}", review_.size() + 1, moves()),
                  heading, theme::small.right());
    } else {
        drawLabel(surface, game_.verdict() + " · the costliest moves are marked “!”", heading,
                  theme::small.right());
    }
    drawLegend(surface, places.legend);
    places.graph.draw(surface, review_, current_,
                      {{game_.nameAt(Seat::One), game_.nameAt(Seat::Two)}});
    drawComment(surface, places.comment, position);
    for (const Seat seat : bothSeats) drawRow(surface, places.cards[seat], position, seat);
}

void ReviewScreen::react(const Input& input) {
    const auto* pointer = std::get_if<Pointer>(&input);
    const ChanceGraph graph = layout().graph;
    if (pointer != nullptr && pointer->action == Pointer::Action::Press &&
        graph.rect.contains(pointer->at)) {
        current_ = graph.moveAt(pointer->at.x);
    }
}

ReviewScreen::Layout ReviewScreen::layout() const {
    constexpr float cardHeight = 138;
    Rect area = shell().area().inset(theme::margin).atMost(940, 760);
    const Rect heading = area.cutTop(26, theme::gap).inset(4, 0);
    const Rect buttons = area.cutBottom(theme::controlHeight, 12);
    const Rect second = area.cutBottom(cardHeight, theme::gap);
    const Rect first = area.cutBottom(cardHeight, 4);
    const Rect comment = area.cutBottom(56, 4);
    const Rect legend = area.cutLeft(190, theme::gap).inset(4, 0);
    return {heading, legend, {area, moves()}, comment, {{first, second}}, buttons};
}

/// After the last one it goes round to the first.
std::optional<std::size_t> ReviewScreen::nextMistake() const {
    std::vector<std::size_t> marked = costliestMoves(review_, Seat::One);
    for (const std::size_t move : costliestMoves(review_, Seat::Two)) marked.push_back(move);
    if (marked.empty()) return std::nullopt;
    std::ranges::sort(marked);
    const auto later = std::ranges::upper_bound(marked, current_);
    return later != marked.end() ? *later : marked.front();
}

void ReviewScreen::drawLegend(Surface& surface, Rect rect) const {
    for (const Seat seat : bothSeats) {
        Rect part = rect.row(static_cast<int>(seat), 2).atMost(rect.width, 54);
        drawLabel(surface, game_.nameAt(seat), part.cutTop(20), theme::strong.in(colourOf(seat)));
        drawLabel(surface, fmt::format("Luck {}%", withSign(percent(totalLuck(review_, seat)))),
                  part.cutTop(16), theme::small);
        drawLabel(surface, fmt::format("Given away {}%", percent(totalCost(review_, seat))),
                  part.cutTop(16), theme::small);
    }
}

void ReviewScreen::drawComment(Surface& surface, Rect rect, const RowPosition& position) const {
    const Point gem = rect.cutLeft(56, theme::gap).centre();
    GemCanvas canvas(surface, 50);
    position.hand.draw(canvas, gem.x, gem.y);
    rect = rect.inset(0, 6);
    drawLabel(surface,
              fmt::format("Move {} of {}: {}", current_ + 1, moves(), game_.nameAt(position.mover)),
              rect.cutTop(24), theme::strong.in(colourOf(position.mover)));
    drawLabel(surface, current_ < review_.size() ? commentOn(review_, current_) : "Not judged yet.",
              rect, theme::body);
}

/// The row as it stood before the move.
void ReviewScreen::drawRow(Surface& surface, Rect card, const RowPosition& position,
                           Seat seat) const {
    drawSeatCard(surface, card, seat, game_.nameAt(seat), position.scores[seat], false);
    const Tray tray{{card.x + 24, card.y + 58, card.width - 48, 56}};
    tray.draw(surface, position.rows[seat].size());
    GemCanvas canvas(surface, tray.slot(),
                     [&](int index) { return tray.pointAt(real(index) + 0.5F).x; });
    position.rows[seat].draw(canvas, tray.rect.centre().y);

    const RowMove played = game_.history.moves()[current_];
    if (played.row == seat) drawPin(surface, tray, real(played.gap), "Played", theme::white, false);
    if (current_ >= review_.size() || !review_[current_].isMistake()) return;
    const RowMove best = review_[current_].best;
    if (best.row == seat) drawPin(surface, tray, real(best.gap), "Better", theme::good, true);
}

} // namespace gemline::ui
