#include "cli/PrintHint.hpp"

#include "core/row/RowText.hpp"
#include "core/row/rivals/Opponent.hpp"
#include "words/coach/AdviceWords.hpp"
#include "words/coach/MoveWords.hpp"

namespace gemline::cli {

void printHint(const Console& console, const RowPosition& position) {
    const RowMove move = chooseMove(Opponent::Expert, position);
    console.say("Hint: {}", toString(move, position.mover));
    console.say("  {}", explainMove(position, move));
    if (const std::string reason = reasonForHint(position, move); !reason.empty())
        console.say("  {}", reason);
}

} // namespace gemline::cli
