#include "core/codes/GameInCode.hpp"

#include "core/codes/ChallengeCode.hpp"
#include "core/codes/TurnCode.hpp"

namespace gemline {

Session gameInCode(const Code& code) {
    switch (code.kind) {
    case CodeKind::Challenge: return openChallenge(code);
    case CodeKind::Turn: break;
    }
    return toSession(openTurn(code));
}

} // namespace gemline
