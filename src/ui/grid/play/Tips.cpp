#include "ui/grid/play/Tips.hpp"

#include "core/grid/search/TeachingMoves.hpp"
#include "core/grid/session/Journey.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/grid/play/GridWords.hpp"
#include "ui/grid/play/MechanicWords.hpp"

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

/// Until the level has been won.
std::optional<Swap> moveToTeach(const GridSession& game, const Standing& standing) {
    const int level = game.journeyNumber();
    if (level == 0 || standing.journey().bestAt(level).stars > 0) return std::nullopt;
    return laidOutMove(game.position(), journeyLevel(level).layout);
}

std::string howToSwap(const Shell& shell) {
    const Message byPointer =
        shell.usesTouch() ? msg("Drag one, or tap both.") : msg("Drag one, or click both.");
    return paragraphOf(
        {tr("Swap two neighbours to line up three."),
         tr(shell.usesKeyboard() ? msg("Space picks a gem, then an arrow moves it.") : byPointer)});
}

std::string introductionOf(Special special) {
    constexpr auto introductions = std::to_array<Entry<Special, Message>>(
        {{Special::Flame, msg("This is a flame. Match it with its colour to set it off.")},
         {Special::Star, msg("This is a star. Match it with its colour to set it off.")},
         {Special::Prism, msg("This is a prism. Swap it with any gem to set it off.")},
         {Special::Nova, msg("This is a nova. Match it with its colour to set it off.")}});
    return paragraphOf({tr("Big matches make special gems."), tr(lookUp(introductions, special))});
}

} // namespace

Tips::Tips(Shell& shell, const GridSession& game) : shell_(&shell) {
    if (game.isOver() || game.history.played() > 0) return;
    const std::string lesson = lessonOf(game);
    // Someone who starts deep in the Journey needs that level's lesson more.
    const bool isLaterLevel = !lesson.empty() && game.levelNumber() > 1;
    if (!shell.hasTaught(swapLesson) && game.position().rules.refill && !isLaterLevel) {
        tip_ = {[&shell] { return howToSwap(shell); }, swapLesson,
                game.isLevel() ? plainestMove(game.position()) : anyMoveIn(game.position())};
    } else if (!lesson.empty()) {
        tip_ = {
            [&game] { return lessonOf(game); }, {}, moveToTeach(game, shell.profile().standing())};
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
        return explainMechanic(game.position().board) || explainSpecial(game.position().board);
    // In a puzzle, most legal moves are wrong ones.
    const bool glints = shell_->settings().glintsMoves && game.position().rules.refill &&
                        !(tip_ && tip_->hand) && idle_ > glintAfter &&
                        (glinting_ || shell_->ambience().isAwake);
    if (glints == glinting_.has_value()) return false;
    glinting_ = glints ? std::optional(anyMoveIn(game.position())) : std::nullopt;
    return true;
}

bool Tips::explainMechanic(const Board& board) {
    for (const Mechanic mechanic : mechanicsOn(board)) {
        const MechanicWords& words = wordsOf(mechanic);
        if (shell_->hasTaught(words.lesson)) continue;
        tip_ = {[&words] { return tr(words.rule); }, words.lesson};
        return true;
    }
    return false;
}

bool Tips::explainSpecial(const Board& board) {
    if (shell_->hasTaught(specialLesson)) return false;
    board.size().forEachCell([&](Cell cell) {
        const Special special = board.at(cell).special;
        if (special == Special::None) return;
        tip_ = {[special] { return introductionOf(special); }, specialLesson, {}, cell};
    });
    return tip_.has_value();
}

void Tips::draw(Surface& surface, const BoardGeometry& geometry) const {
    if (!tip_) return;
    if (tip_->ring) drawMark(surface, geometry.squareAt(placeOf(*tip_->ring)), theme::gold, 0.1F);
    if (tip_->hand) drawGuidingHand(surface, geometry, *tip_->hand, shell_->ambience());
}

} // namespace gemline::ui
