#include "ui/grid/GridWords.hpp"

#include "core/Text.hpp"
#include "ui/draw/Typeset.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

constexpr int movesToLearn = 5; // After these, advice is clutter.

bool isBestYet(const GridSession& game, const Records& records) {
    const std::int64_t score = game.position().progress.score;
    return score > 0 && std::ranges::none_of(records.scores, [&](const ScoreRecord& other) {
               const bool isThisEnding = other.id == game.id && other.score == score;
               return !isThisEnding && other.variant == game.variant() && other.score >= score;
           });
}

std::string standingToPar(std::int64_t lead) {
    if (lead == 0) return "level with par";
    return lead > 0 ? grouped(lead) + " ahead of par" : grouped(-lead) + " short of par";
}

} // namespace

std::string_view summaryOf(Mode mode) {
    constexpr auto summaries = std::to_array<Named<Mode>>({
        {Mode::Classic, "Fill the bar to gain a level; each level multiplies your points. It ends "
                        "when no move is left."},
        {Mode::Zen, "No clock and no end. A board with no move is shuffled."},
        {Mode::Timed, "One minute from your first move. Big matches earn extra seconds."},
        {Mode::Daily,
         "Thirty moves on today's board, the same for everyone. Beat the computer's par."},
        {Mode::Puzzle, "Nothing refills. Clear every gem within the moves allowed."},
        {Mode::Journey, "Levels with goals, terrain and stars."},
    });
    return lookUp(summaries, mode);
}

std::string adviceFor(const GridSession& game, bool usesKeyboard) {
    const int moves = game.position().progress.moves;
    if (game.isOver())
        return moves == 0 ? "No moves left: no swap on this board lines up three." : "";
    if (moves >= movesToLearn) return "";
    if (usesKeyboard) return "Arrows move the cursor. Space picks a gem; an arrow then swaps it.";
    if (moves == 0) {
        return fmt::format(
            "Swap two neighbours to line up three. Click both, drag one, or use the arrows.{}",
            game.isTimed() ? " The clock starts then." : "");
    }
    return game.position().rules.specials
               ? "Line up four or more, or make an L or a T, to earn a special gem."
               : "";
}

Outcome outcomeOf(const GridSession& game, Ending ending, const Records& records) {
    const Progress& progress = game.position().progress;
    const std::string headline(headlineOf(ending));
    if (ending == Ending::Solved) {
        return {{headline, fmt::format("In {}{}", counted(progress.moves, "move"),
                                       game.isAssisted() ? ", assisted" : "")},
                true};
    }
    if (game.modeRules().isFromBook()) return {{headline, "Undo, or try again from the start"}};

    const std::string points = grouped(progress.score) + " points";
    if (game.modeRules().isDated()) {
        const std::int64_t lead = progress.score - game.par;
        return {{headline, fmt::format("{} · {}", points, standingToPar(lead))}, lead >= 0};
    }
    const bool best = isBestYet(game, records);
    return {{headline, best ? points + " · your best yet" : points}, best};
}

} // namespace gemline::ui
