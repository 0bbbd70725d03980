#include "ui/draw/Primitives.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/play/BoardSpeech.hpp"
#include "ui/grid/play/GridScreen.hpp"
#include "ui/grid/play/GridWords.hpp"
#include "ui/shell/NoticeBox.hpp"

// The half of GridScreen that changes nothing: how its state is drawn.
namespace gemline::ui {

Box GridScreen::message() const {
    if (std::string notice = shell().notice(); !notice.empty()) return noticeBox(std::move(notice));
    if (std::string tip = tips_.words(); !tip.empty())
        return parchment(text(std::move(tip), theme::strong.in(theme::night).centred()));
    const std::string advice =
        adviceFor(game_, profile().standing().daily(), picker_.usesKeyboard());
    return card(text(advice, theme::small.in(theme::white).centred())).onlyIf(!advice.empty());
}

/// With low effects the board is opaque, which spares drawing half of the painting.
Rect GridScreen::hiddenScenery() const {
    const bool isSolid = shell().settings().lowEffects && !transition_.isUnderWay() &&
                         !game_.position().board.hasTerrain();
    return isSolid ? geometry().rect : Rect{};
}

void GridScreen::drawBehind(Surface& surface) const {
    drawBoard(surface, geometry());
}

void GridScreen::drawBoard(Surface& surface, const BoardGeometry& board) const {
    drawSquares(surface, board, timeline_, shell().settings().lowEffects ? 1 : 0.84F);
    if (const auto urgency = urgencyOf(game_)) {
        const float beat = shell().settings().reducedMotion ? 0.5F : *urgency;
        surface.outline(board.rect.inset(-frameWidthIn(shape()) - 3), 16, 4 + 6 * beat,
                        theme::bad.faded(0.45F + 0.5F * beat));
    }
    const ScopedTransform shaken(surface, {effects_.shakeOffset()});
    drawFrame(surface, world_->frame(), board.rect, frameWidthIn(shape()));
    if (const auto cell = picker_.pointedCell();
        cell && (picker_.usesKeyboard() || !timeline_.isGap(*cell))) {
        drawMark(surface, board.squareAt(ui::placeOf(*cell)),
                 picker_.usesKeyboard() ? theme::focus : theme::white.faded(0.25F), 0.2F);
    }
    if (const auto selected = picker_.selected())
        drawMark(surface, board.squareAt(selected->place), theme::gold, 0.3F);
    drawPieces(surface, board, timeline_, Pieces::Ordinary, pieceMotion());
}

void GridScreen::drawInFront(Surface& surface) const {
    const BoardGeometry board = geometry();
    transition_.draw(surface, shell().area());
    effects_.draw(surface);
    const ScopedTransform transformed(
        surface, {transform().offset + effects_.shakeOffset(), transform().opacity});
    drawPieces(surface, board, timeline_, Pieces::Special, pieceMotion());
    effects_.drawBanner(surface);
    if (hint_.move() && timeline_.isAtRest()) drawHint(surface, board, *hint_.move());
    tips_.draw(surface, board);
}

AccessibleItems GridScreen::describeDrawing() const {
    const auto taught = tips_.words().empty() ? std::nullopt : tips_.taught();
    return describeBoard(game_.position().board,
                         {picker_.usesKeyboard() ? picker_.pointedCell() : std::nullopt,
                          picker_.selected().has_value(), hint_.move() ? hint_.move() : taught});
}

PieceMotion GridScreen::pieceMotion() const {
    const auto selected = picker_.selected();
    return {shell().ambience(), selected ? std::optional(selected->id) : std::nullopt,
            hint_.move() ? std::nullopt : tips_.glinting(), picker_.pull()};
}

} // namespace gemline::ui
