#pragma once

#include "core/system/Files.hpp"

#include <cstdint>

namespace gemline {

/// Why a code does not open.
enum class CodeFault : std::uint8_t {
    NoneFound,
    CutShort,
    Mistyped,
    Newer,      ///< A later release wrote it.
    TooLong,    ///< The text that holds it is.
    Impossible, ///< It is whole, but no game leads to what it says.
    // A turn, against the game that is kept here.
    Rewrites,
    MovesForYou,
    EndedBefore, ///< So long ago that only its result is left.
};

/// what() is a sentence in English, for a terminal. It has no path.
class CodeError : public FileError {
public:
    explicit CodeError(CodeFault fault);

    [[nodiscard]] CodeFault fault() const { return fault_; }

private:
    CodeFault fault_;
};

/// For what a code says. @throws CodeError
inline void requirePossible(bool isPossible) {
    if (!isPossible) throw CodeError(CodeFault::Impossible);
}

} // namespace gemline
