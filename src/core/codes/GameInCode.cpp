#include "core/codes/GameInCode.hpp"

#include "core/codes/ChallengeCode.hpp"
#include "core/codes/LevelCode.hpp"
#include "core/codes/TurnCode.hpp"

namespace gemline {

Session gameInCode(const Code& code) {
    switch (code.kind) {
    case CodeKind::Challenge:
    case CodeKind::LaterChallenge: return openChallenge(code);
    case CodeKind::Level: return sessionOn(openLevelCode(code));
    case CodeKind::Turn: break;
    }
    return toSession(openTurn(code));
}

} // namespace gemline
