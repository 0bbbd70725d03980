#include "ui/grid/board/BoardView.hpp"

#include "core/grid/rules/Countdowns.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/board/BlastEffects.hpp"
#include "ui/grid/board/BoardSpeech.hpp"
#include "ui/grid/board/PhaseFeedback.hpp"

#include <utility>

namespace gemline::ui {
namespace {

/// Why the pieces that come to rest in these cells cannot be swapped; empty if they can. One that
/// is about to be cleared has no cell.
std::string refusalOf(const Board& board, std::optional<Cell> from, std::optional<Cell> to) {
    if (!from || !to) return tr("That gem is about to be cleared. Pick again.");
    if (!swapBetween(*from, *to)) return tr("Those two gems land apart. Pick again.");
    const Tile tile = board.at(board.at(*from).canMove() ? *to : *from);
    if (tile.canMove()) return "";
    return tile.isGem() ? tr("A chained gem cannot move. Match it where it is.")
                        : tr("That cannot move. Match beside it to clear it.");
}

/// Below the board if the screen is upright, and otherwise on its roomier side.
Rect placeBeside(Rect board, Rect area) {
    constexpr float clearance = 62; // Half a banner's height, and as far as it rises.
    if (shapeOf(area) == Shape::Upright)
        return Rect::around(
            {area.centre().x, std::min(board.bottom() + clearance, area.bottom() - clearance / 2)},
            area.width - theme::margin, 0);
    const Rect left{area.x, area.y, board.x - area.x, area.height};
    const Rect right{board.right(), area.y, area.right() - board.right(), area.height};
    // The panel stands on the left, so the right wins unless a word would hardly fit there.
    constexpr float roomForAWord = 96;
    const Rect side =
        (right.width > std::min(left.width, roomForAWord) ? right : left).inset(theme::gap, 0);
    return Rect::around(side.at(0.5F, 0.62F), side.width, 0);
}

} // namespace

Box boardBox(Point room, BoardSize size, Shape shape) {
    const float frame = frameWidthIn(shape);
    const Rect cells = BoardGeometry::fit(size, Rect{0, 0, room.x, room.y}.inset(frame)).rect;
    return stack(Box{{.look = Look::Area, .id = "board"}}
                     .described(boardInstructions())
                     .focused()
                     .sized(cells.size()))
        .padded(frame)
        .centred();
}

BoardView::BoardView(Shell& shell, const Controls& controls, const Board& board, WavePoints points)
    : shell_(&shell), controls_(&controls), size_(board.size()), hasTerrain_(board.hasTerrain()),
      points_(points), timeline_(board) {}

std::optional<Swap> BoardView::swapFor(const Input& input, const GridPosition& position) {
    const bool hadSelection = hasSelection();
    if (const auto attempt = picker_.handle(input, geometry()))
        return legalSwapOf(*attempt, position);
    if (!hadSelection && hasSelection()) shell_->sound({Sound::Select});
    return std::nullopt;
}

/// The gems may still be falling. The move is made where they come to rest, or refused if that
/// parts them; it never passes to other gems.
std::optional<Swap> BoardView::legalSwapOf(Attempt attempt, const GridPosition& position) {
    const auto from = timeline_.finalCellOf(attempt.moved);
    const auto to = timeline_.finalCellOf(attempt.other);
    if (std::string refusal = refusalOf(position.board, from, to); !refusal.empty()) {
        shell_->sound({Sound::Refuse});
        shell_->notify(std::move(refusal));
        return std::nullopt;
    }
    const Swap swap = swapBetween(*from, *to).value();
    if (position.isLegal(swap)) return swap;
    timeline_.addRefusal(swap);
    shell_->announce(trc("spoken", "No match"));
    return std::nullopt;
}

Box BoardView::deselectKey() {
    return shortcut({Key::Escape}, [this] { deselect(); }, hasSelection());
}

void BoardView::show(const GridTurn& turn) {
    timeline_.addSwap(turn.swap);
    timeline_.addOutcome(turn);
}

void BoardView::showRulesOf(const GridPosition& position) {
    springs_ = {position.progress.moves, lacksRelics(position)};
    diggingLine_ = position.rules.digging.line;
}

bool BoardView::advance(Tick tick, const PhaseListener& onPhase) {
    const bool sparkled = effects_.advance(tick);
    const bool moved = timeline_.advance(tick, [&](const Phase& phase) {
        greet(phase);
        if (onPhase) onPhase(phase);
    });
    return sparkled || moved;
}

void BoardView::greet(const Phase& phase) {
    addPhaseEffects(effects_, phase, geometry(), points_);
    for (const Cue cue : cuesOf(phase)) shell_->sound(cue);
    if (std::string praise = praiseFor(phase.wave); !praise.empty())
        showBanner(std::move(praise), theme::headline,
                   isAWipe(phase.wave, size_) ? Gems::Gone : Gems::InPlay);
    if (phase.kind == Phase::Kind::Change && phase.wave.isFinale)
        showBanner(tr("Gem shower!"), theme::headline, Gems::Gone);
    if (phase.kind == Phase::Kind::Shuffle)
        showBanner(tr("No moves. Shuffling"), theme::title, Gems::Gone);
}

BoardGeometry BoardView::geometry() const {
    return BoardGeometry::fit(size_, placeAmong(*controls_, "board"));
}

void BoardView::showBanner(std::string words, TextStyle style, Gems gems) {
    const Rect board = geometry().rect;
    const bool mayCover = gems == Gems::Gone && !shell_->settings().reducedMotion;
    effects_.showBanner(std::move(words),
                        mayCover ? Rect::around(board.at(0.5F, 0.3F), board.width, 0)
                                 : placeBeside(board, shell_->area()),
                        style);
}

/// With low effects the board is opaque, which spares drawing half of the painting.
Rect BoardView::hiddenScenery() const {
    return shell_->settings().lowEffects && !hasTerrain_ ? geometry().rect : Rect{};
}

void BoardView::drawBehind(Surface& surface, const World& world, Suggestions moves) const {
    const BoardGeometry board = geometry();
    drawSquares(surface, board, timeline_, shell_->settings().lowEffects ? 1 : 0.84F,
                shell_->ambience());
    const ScopedTransform shaken(surface, {effects_.shakeOffset()});
    drawBoardFrame(surface, board, timeline_.floors(), world.frame(),
                   frameWidthIn(shapeOf(shell_->area())));
    if (const auto cell = picker_.pointedCell();
        cell && (usesKeyboard() || !timeline_.isGap(*cell))) {
        drawMark(surface, board.squareAt(placeOf(*cell)),
                 usesKeyboard() ? theme::focus : theme::white.faded(0.25F), 0.2F);
    }
    if (const auto selected = picker_.selected())
        drawMark(surface, board.squareAt(selected->place), theme::gold, 0.3F);
    drawPieces(surface, board, timeline_, Pieces::Ordinary, pieceMotion(moves));
}

void BoardView::drawInFront(Surface& surface, Suggestions moves, Transform transform) const {
    const BoardGeometry board = geometry();
    effects_.draw(surface);
    const ScopedTransform transformed(
        surface, {transform.offset + effects_.shakeOffset(), transform.opacity});
    drawPieces(surface, board, timeline_, Pieces::Special, pieceMotion(moves));
    if (diggingLine_ > 0) drawDiggingLine(surface, board, diggingLine_);
    effects_.drawBanner(surface);
    if (moves.hint && isAtRest()) drawHint(surface, board, *moves.hint, moves.colour);
}

AccessibleItems BoardView::describe(const Board& board, std::optional<Swap> hint) const {
    return describeBoard(
        board, {usesKeyboard() ? picker_.pointedCell() : std::nullopt, hasSelection(), hint});
}

PieceMotion BoardView::pieceMotion(Suggestions moves) const {
    const auto selected = picker_.selected();
    return {shell_->ambience(), selected ? std::optional(selected->id) : std::nullopt,
            moves.hint ? std::nullopt : moves.glinting, picker_.pull(), springs_};
}

} // namespace gemline::ui
