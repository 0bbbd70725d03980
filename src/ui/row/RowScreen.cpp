#include "ui/row/RowScreen.hpp"

#include "ui/draw/GemCanvas.hpp"
#include "ui/draw/Typeset.hpp"
#include "ui/row/RowMarks.hpp"
#include "ui/row/RowTable.hpp"

#include <utility>

namespace gemline::ui {
namespace {

Sound soundOf(const RowTurn& turn) {
    if (turn.piece.getPower() == GemPower::Wild) return Sound::Prism;
    if (turn.piece.getPower() == GemPower::Booster) return Sound::Star;
    const bool growsBlock = turn.bursts.empty() && turn.scoreChange > turn.piece.getPoints();
    return growsBlock ? Sound::Match : Sound::Swap;
}

void addLanding(Effects& effects, const RowTurn& turn, const Tray& tray) {
    const Point centre = tray.pointAt(real(turn.move.gap) + 0.5F);
    const Point side{tray.slot() * 2, 0};
    const Point up{0, tray.slot() * 1.5F};
    effects.shockwave(centre, tray.slot() * 1.8F, colourOf(turn.piece).faded(0.7F));
    if (turn.piece.getPower() == GemPower::Wild)
        effects.beam(centre - side, centre + side, tray.slot(), theme::wildLight);
    if (turn.piece.getPower() == GemPower::Booster)
        effects.beam(centre - up, centre + up, tray.slot(), theme::gold);
    if (turn.bursts.empty() && turn.scoreChange != 0) {
        // Over the gem, it would rise into the player's name.
        const Point besideScore{tray.rect.right() - 160, tray.rect.y - 6};
        effects.floatText(withSign(turn.scoreChange), besideScore, theme::large);
    }
}

} // namespace

RowScreen::RowScreen(Shell& shell, RowSession game)
    : GameScreen(shell), game_(std::move(game)),
      views_{{RowView(game_.position(), Seat::One), RowView(game_.position(), Seat::Two)}},
      aim_(game_.position()) {
    handX_.jump(layout().pedestal().x);
    handY_.jump(layout().pedestal().y);
}

bool RowScreen::advance(Tick tick) {
    bool moved = effects_.advance(tick);
    moved |= think(tick);
    for (const Seat seat : bothSeats) moved |= advanceRow(seat, tick);
    moved |= moveHand(tick);
    return showResult() || moved;
}

Controls RowScreen::controls() {
    const Rect bar = layout().buttons.atMost(820, theme::controlHeight);
    const int count = showsResult_ ? 5 : 4;
    const auto place = [&](int index) { return bar.column(index, count, theme::gap); };
    Controls all{{.look = Look::Area, .rect = layout().table}};
    if (showsResult_) {
        all.push_back({Look::Primary, place(0), "Rematch",
                       [this] { shell().play({rematch(game_)}); }, KeyPress{Key::R}});
        all.push_back({Look::Button, place(1), "Review", [this] { shell().go(to::Review{game_}); },
                       KeyPress{Key::V}, game_.history.played() > 0});
    } else {
        all.push_back({Look::Button, place(0), "Hint", [this] { askForHint(); }, KeyPress{Key::H},
                       isHumansTurn()});
        all.push_back({.look = Look::Hidden});
    }
    addCommonControls(all, {place(count - 3), place(count - 2), place(count - 1)},
                      {game_.canUndo(), game_.canRedo()});
    return all;
}

void RowScreen::drawBehind(Surface& surface) const {
    const RowLayout places = layout();
    const auto lit = game_.isOver() ? game_.winner() : game_.position().mover;
    drawRowHeading(surface, places, game_);
    for (const Seat seat : bothSeats) {
        drawSeatCard(surface, places.cards[seat], seat, game_.nameAt(seat), views_[seat].score(),
                     lit == seat);
        views_[seat].draw(surface, places.trays[seat]);
    }
    if (showsResult_) drawResult(surface, places, game_);
    if (!game_.isOver()) drawTurn(surface, places, game_);
}

void RowScreen::drawInFront(Surface& surface) const {
    const RowLayout places = layout();
    const auto turn = considered();
    if (hint_.move() && !isBursting()) drawHint(surface, places, *hint_.move(), turn);
    if (heldAt()) {
        GemCanvas canvas(surface, places.trays[Seat::One].slot() * 1.06F);
        game_.position().hand.draw(canvas, handX_.value(), handY_.value());
    }
    if (turn && turn->move != hint_.move())
        drawScoreChange(surface, places, *turn, game_.position().mover);
    effects_.draw(surface);
}

void RowScreen::react(const Input& input) {
    const auto move = aim_.handle(input, game_.position(), layout());
    if (move && isHumansTurn()) play(*move);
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
    changed();
}

bool RowScreen::isBursting() const {
    return views_[Seat::One].isBursting() || views_[Seat::Two].isBursting();
}

/// The move that the gem in hand is being held over.
std::optional<RowTurn> RowScreen::considered() const {
    const auto move = isHumansTurn() ? aim_.move(game_.position(), layout()) : computer_.aim();
    if (!move || isBursting()) return std::nullopt;
    return game_.position().preview(*move);
}

/// Empty while the gem in hand lies on its pedestal.
std::optional<Point> RowScreen::heldAt() const {
    const auto pointer = aim_.pointer();
    if (isHumansTurn() && pointer)
        return pointer->y < layout().buttons.y - 10 ? pointer : std::nullopt;
    const auto turn = considered();
    if (!turn) return std::nullopt;
    return layout().trays[turn->move.row].pointAt(real(turn->move.gap));
}

void RowScreen::play(RowMove move) {
    for (RowView& view : views_.values) {
        if (view.isBursting()) view.jumpTo(game_.position());
        view.forgetNewest();
    }
    const RowTurn turn = game_.history.play(move);
    views_[move.row].show(turn);
    addLanding(effects_, turn, layout().trays[move.row]);
    shell().sound({soundOf(turn)});
    changed();
}

void RowScreen::changed() {
    computer_.cancel();
    hint_.clear();
    aim_.startTurn(game_.position());
    handX_.jump(layout().pedestal().x);
    handY_.jump(layout().pedestal().y);
    chain_ = 0;
    showsResult_ = false;
    autosave();
}

void RowScreen::jump() {
    for (RowView& view : views_.values) view.jumpTo(game_.position());
    changed();
}

void RowScreen::askForHint() {
    if (hint_.start(game_, std::bind_front(chooseMove, Opponent::Expert))) autosave();
}

bool RowScreen::think(Tick tick) {
    if (hint_.arrives() && hint_.move()) {
        aim_.setCursor(*hint_.move());
        return true;
    }
    const auto before = computer_.aim();
    if (const auto move = isBursting() ? std::nullopt : computer_.advance(game_, tick.paced))
        play(*move);
    return computer_.aim() != before;
}

bool RowScreen::advanceRow(Seat seat, Tick tick) {
    RowView& view = views_[seat];
    const Tray tray = layout().trays[seat];
    const auto burst = view.takeBurst(effects_, tray);
    if (burst)
        shell().sound(game_.position().rules.scoresRuns() ? Cue{Sound::Match, 2 * chain_++}
                                                          : Cue{Sound::Flame});
    if (burst && burst->points > 0) {
        effects_.floatText(withSign(burst->points),
                           tray.pointAt(real(burst->first) + real(burst->count) / 2),
                           theme::title.in(theme::gold));
    }
    const auto turn = considered();
    view.preview(turn && turn->move.row == seat ? turn : std::nullopt);
    return view.advance(tick, game_.position().scores[seat]) || burst;
}

bool RowScreen::moveHand(Tick tick) {
    const Point target = heldAt().value_or(layout().pedestal());
    handX_.aim(target.x);
    handY_.aim(target.y);
    // It keeps close to a pointer, whatever the animation speed.
    const float seconds =
        isHumansTurn() && aim_.pointer() ? 3 * tick.real + tick.sliding() : tick.sliding();
    const bool movedAcross = handX_.advance(seconds);
    return handY_.advance(seconds) || movedAcross;
}

bool RowScreen::showResult() {
    if (showsResult_ || !game_.isOver() || isBursting()) return false;
    showsResult_ = true;
    const auto winner = game_.winner();
    const bool humanWon = winner && !game_.players[*winner].computer;
    shell().sound({humanWon ? Sound::Win : Sound::Loss});
    if (humanWon) effects_.confetti(layout().table);
    return true;
}

} // namespace gemline::ui
