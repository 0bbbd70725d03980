#include "ui/grid/play/Tips.hpp"

#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/modes/PuzzleLessons.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

constexpr std::string_view swapLesson = "swap";
constexpr std::string_view specialLesson = "special";
constexpr float glintAfter = 7;

/// Any legal move, told from the gem that does the matching.
Swap anyMoveIn(const GridPosition& position) {
    Random random = randomFrom(position.board.grid().toString());
    const Swap move = randomSwap(position.legalMoves(), random);
    Board after = position.board;
    after.exchange(move);
    return after.isMatched(move.from) ? move.reversed() : move;
}

const char* howToSwap(bool usesKeyboard) {
    return usesKeyboard ? " Space picks a gem, then an arrow moves it."
                        : " Drag one, or click both.";
}

} // namespace

Tips::Tips(Shell& shell, const GridSession& game) : shell_(&shell) {
    if (game.isOver() || game.history.played() > 0) return;
    const std::string lesson = game.source() == BoardSource::PuzzleBook
                                   ? std::string(lessonOfPuzzle(game.puzzle))
                                   : game.level.lesson;
    // Someone who starts deep in the Journey needs that level's lesson more.
    const bool isLaterLevel = !lesson.empty() && game.journeyNumber() > 1;
    if (!shell.hasTaught(swapLesson) && game.position().rules.refill && !isLaterLevel) {
        tip_ = {"Swap two neighbours to line up three.", swapLesson, anyMoveIn(game.position())};
    } else if (!lesson.empty()) {
        tip_ = {lesson};
    }
}

void Tips::noteMove() {
    if (tip_ && !tip_->lesson.empty()) shell_->noteTaught(tip_->lesson);
    tip_.reset();
    glinting_.reset();
    idle_ = 0;
}

bool Tips::advance(Tick tick, const GridSession& game) {
    if (game.isOver()) return false;
    const float before = std::exchange(idle_, idle_ + tick.real);
    if (before == 0 && idle_ > 0 && !tip_ && !game.isTimed())
        return explainSpecial(game.position().board);
    // In a puzzle, most legal moves are wrong ones.
    const bool glints = shell_->settings().glintsMoves && game.position().rules.refill &&
                        !(tip_ && tip_->hand) && idle_ > glintAfter &&
                        (glinting_ || shell_->ambience().isAwake);
    if (glints == glinting_.has_value()) return false;
    glinting_ = glints ? std::optional(anyMoveIn(game.position())) : std::nullopt;
    return true;
}

bool Tips::explainSpecial(const Board& board) {
    if (shell_->hasTaught(specialLesson)) return false;
    board.size().forEachCell([&](Cell cell) {
        const Special special = board.at(cell).special;
        if (special == Special::None) return;
        const std::string_view how =
            special == Special::Prism ? "Swap it with any gem" : "Match it with its colour";
        tip_ = {fmt::format("Big matches make special gems. This is a {}. {} to set it off.",
                            nameOf(special), how),
                specialLesson,
                {},
                cell};
    });
    return tip_.has_value();
}

void Tips::draw(Surface& surface, const BoardGeometry& geometry, Rect place) const {
    if (!tip_) return;
    const auto subject = tip_->hand ? std::optional(tip_->hand->from) : tip_->ring;
    if (subject) drawMark(surface, geometry.squareAt(placeOf(*subject)), theme::gold, 0.1F);
    if (tip_->hand) {
        drawMark(surface, geometry.squareAt(placeOf(tip_->hand->to())), theme::gold, 0.1F);
        drawHand(surface, geometry, *tip_->hand,
                 easeInOut(progressOf(std::fmod(shell_->ambience().seconds, 1.6F), 0.4F, 0.6F)));
    }
    if (shell_->isNotifying()) return;
    const std::string text = tip_->text + (tip_->hand ? howToSwap(shell_->usesKeyboard()) : "");
    const auto heightIn = [&](TextStyle style) {
        return paragraphHeight(surface, text, place.width - 20, style) + 14;
    };
    TextStyle style = theme::strong.in(theme::night).centred();
    if (heightIn(style) > place.height) style.size = theme::small.size;
    const Rect card = place.cutTop(heightIn(style));
    surface.fill(card, 14, {theme::parchment, theme::gold.towards(theme::white, 0.5F)});
    drawParagraph(surface, text, card.inset(10, 7), style);
}

} // namespace gemline::ui
