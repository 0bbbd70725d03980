#include "core/codes/CodeError.hpp"

#include "core/codes/Code.hpp"

#include <fmt/format.h>

namespace gemline {
namespace {

std::string sentenceAbout(CodeFault fault) {
    using enum CodeFault;
    switch (fault) {
    case NoneFound:
        return fmt::format("There is no code in this text. One begins with {}", codeMark);
    case CutShort: return "This code is cut short. Copy all of it, and try again";
    case Mistyped: return "This code is mistyped, or a part of it is missing. Copy it again";
    case Newer: return "This code is from a newer release of Gemline. Update to open it";
    case TooLong:
        return fmt::format("This text is too long to be a code, at over {} characters",
                           longestCodeText);
    case Rewrites: return "This code is refused: it rewrites earlier moves of your game";
    case MovesForYou: return "This code is refused: it makes moves for your side";
    case EndedBefore: return "This is an old code, from a game that you have already finished";
    case Impossible: break;
    }
    return "This code holds a game that cannot have been played";
}

} // namespace

CodeError::CodeError(CodeFault fault) : FileError(sentenceAbout(fault), {}), fault_(fault) {}

} // namespace gemline
