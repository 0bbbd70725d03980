#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/play/GridScreen.hpp"
#include "ui/grid/play/GridWords.hpp"

// The half of GridScreen that changes nothing: how its state is drawn.
namespace gemline::ui {
namespace {

void drawAdvice(Surface& surface, Rect place, const std::string& advice) {
    if (advice.empty()) return;
    const TextStyle style = theme::small.in(theme::white).centred();
    const float height = paragraphHeight(surface, advice, place.width - 20, style) + 16;
    if (height > place.height + 8) return;
    const Rect card = place.cutTop(height);
    drawCard(surface, card);
    drawParagraph(surface, advice, card.inset(10, 8), style);
}

} // namespace

/// With low effects the board is opaque, which spares drawing half of the painting.
Rect GridScreen::hiddenScenery() const {
    const bool isSolid = shell().settings().lowEffects && !transition_.isUnderWay() &&
                         !game_.position().board.hasTerrain();
    return isSolid ? layout().board.rect : Rect{};
}

void GridScreen::drawBehind(Surface& surface) const {
    const GridLayout places = layout();
    panel_.draw(surface, places, game_);
    goals_.draw(surface, places.goals);
    if (!tips_.isSpeaking() && !shell().isNotifying())
        drawAdvice(surface, places.message,
                   adviceFor(game_, profile().standing().daily(), picker_.usesKeyboard()));
    drawBoard(surface, places.board);
}

void GridScreen::drawBoard(Surface& surface, const BoardGeometry& board) const {
    drawSquares(surface, board, timeline_, shell().settings().lowEffects ? 1 : 0.84F);
    if (const auto urgency = urgencyOf(game_)) {
        const float beat = shell().settings().reducedMotion ? 0.5F : *urgency;
        surface.outline(board.rect.inset(-frameWidth - 3), 16, 4 + 6 * beat,
                        theme::bad.faded(0.45F + 0.5F * beat));
    }
    const ScopedTransform shaken(surface, {effects_.shakeOffset()});
    drawFrame(surface, world_->frame(), board.rect);
    if (const auto cell = picker_.pointedCell();
        cell && (picker_.usesKeyboard() || !timeline_.isGap(*cell))) {
        drawMark(surface, board.squareAt(placeOf(*cell)),
                 picker_.usesKeyboard() ? theme::focus : theme::white.faded(0.25F), 0.2F);
    }
    if (const auto selected = picker_.selected())
        drawMark(surface, board.squareAt(selected->place), theme::gold, 0.3F);
    drawPieces(surface, board, timeline_, Pieces::Ordinary, pieceMotion());
}

void GridScreen::drawInFront(Surface& surface) const {
    const BoardGeometry board = layout().board;
    transition_.draw(surface, shell().area().centre());
    effects_.draw(surface);
    const ScopedTransform transformed(
        surface, {transform().offset + effects_.shakeOffset(), transform().opacity});
    drawPieces(surface, board, timeline_, Pieces::Special, pieceMotion());
    effects_.drawBanner(surface);
    if (hint_.move() && timeline_.isAtRest()) drawHint(surface, board, *hint_.move());
    tips_.draw(surface, board, layout().message);
}

PieceMotion GridScreen::pieceMotion() const {
    const auto selected = picker_.selected();
    return {shell().ambience(), selected ? std::optional(selected->id) : std::nullopt,
            hint_.move() ? std::nullopt : tips_.glinting()};
}

} // namespace gemline::ui
