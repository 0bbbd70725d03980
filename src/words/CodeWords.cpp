#include "words/CodeWords.hpp"

#include "words/Translate.hpp"

namespace gemline {

std::string briefOf(CodeFault fault) {
    using enum CodeFault;
    switch (fault) {
    // TRANSLATORS: A code is the string of letters, often in a link, that holds a game.
    case NoneFound: return tr("No code was found. Copy your friend's link or code, then paste it.");
    case CutShort: return tr("That code is cut short. Copy all of it, and try again.");
    case Mistyped: return tr("That code is mistyped, or a part of it is missing. Copy it again.");
    case Newer: return tr("That code is from a newer Gemline. Update the game to open it.");
    case TooLong: return tr("That is too long to be a code.");
    case Rewrites: return tr("That code is refused: it rewrites earlier moves of your game.");
    case MovesForYou: return tr("That code is refused: it makes moves for your side.");
    case EndedBefore: return tr("That is an old code, from a game that you have already finished.");
    case Impossible: break;
    }
    return tr("That code holds a game that cannot have been played.");
}

} // namespace gemline
