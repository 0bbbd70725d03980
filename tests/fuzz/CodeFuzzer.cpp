#include "Fuzzer.hpp"

#include "core/codes/FriendGame.hpp"
#include "core/codes/GameInCode.hpp"
#include "core/codes/GameSoFar.hpp"
#include "core/codes/LevelCode.hpp"
#include "core/codes/TurnCode.hpp"
#include "core/levels/KeptLevelText.hpp"

#include <string>

namespace gemline::fuzz {
namespace {

void requireLevelToTravelOn(const KeptLevel& opened) {
    const KeptLevel kept = withId(opened, "kept");
    const KeptLevel read = keptLevelIn(kept.id, kept.text.value());
    const KeptLevel sent = openLevelCode(findCode(levelCodeOf(read)));
    require(areAlike(sent.level, kept.level) && sent.authorsGame == opened.authorsGame);
}

/// Whatever opens must be saved and opened again. A turn or a level must also come back as it was
/// sent.
void tryCode(const Code& code) {
    try {
        const Session game = gameInCode(code);
        const std::string saved = toSavedGame(game);
        require(toSavedGame(parseSavedGame(saved, "")) == saved);
        if (code.kind == CodeKind::Level) requireLevelToTravelOn(openLevelCode(code));
        std::optional<AnyDuel> turn = gameByCodeIn(game);
        if (!turn) return;
        std::swap(ownPlayerIn(*turn).isRemote, friendIn(*turn).isRemote);
        require(gameSoFar(openTurn(findCode(turnCodeOf(*turn)))) == gameSoFar(*turn));
    } catch (const CodeError&) { // NOLINT(bugprone-empty-catch): most inputs are no code
    }
}

/// What stands between a code's header and its checksum, be they sound or not.
std::string bodyIn(std::string_view text) {
    constexpr std::size_t header = 9;
    constexpr std::size_t checksum = 6;
    std::string letters(text.substr(0, longestCode));
    std::erase_if(letters, [](char any) { return codeLetters.find(any) == std::string::npos; });
    return letters.size() < header + checksum
               ? ""
               : letters.substr(header, letters.size() - header - checksum);
}

} // namespace

/// The checksum would keep nearly every input from the readers, so they are also given it
/// unchecked.
void fuzzOneInput(std::string_view text) {
    if (holdsSoundCode(text)) {
        require(holdsCode(text));
        require(findCode(toText(findCode(text))) == findCode(text));
    }
    for (const CodeKind kind :
         {CodeKind::Turn, CodeKind::Challenge, CodeKind::LaterChallenge, CodeKind::Level})
        tryCode({kind, bodyIn(text)});
}

} // namespace gemline::fuzz
