#include "core/codes/ChallengeCode.hpp"

#include "core/codes/ChallengeBody.hpp"
#include "core/save/format/SavedGame.hpp"

#include <stdexcept>
#include <utility>

namespace gemline {
namespace {

/// The game will be saved, so its start is held to all that a save's is.
void requireSavable(const GridDetails& details, const GridGame& start) {
    try {
        parseSavedGame(toSavedGame(GridSession(details, History(start))), {});
    } catch (const FileError&) {
        throw CodeError(CodeFault::Impossible);
    }
}

std::string codeOfChallenge(const SentChallenge& challenge) {
    CodeWriter writer;
    writeChallenge(writer, challenge);
    return writer.finish(codeKindFor(challenge));
}

} // namespace

std::string_view describe(ChallengeRefusal refusal) {
    using enum ChallengeRefusal;
    constexpr auto sentences = std::to_array<Named<ChallengeRefusal>>(
        {{Unfinished, "Only a finished game can be sent as a challenge."},
         {NoMoves, "A game with no moves cannot be sent as a challenge."},
         {TooLong, "This game is too long for a code."}});
    return lookUp(sentences, refusal);
}

std::variant<std::string, ChallengeRefusal> challengeCodeOf(const GridSession& finished,
                                                            std::string_view name) {
    if (!finished.isOver()) return ChallengeRefusal::Unfinished;
    if (finished.history.played() == 0) return ChallengeRefusal::NoMoves;
    SentChallenge challenge = sentChallengeOf(finished, std::string(name));
    if (!fitsABody(challenge)) return ChallengeRefusal::TooLong;
    std::string code = codeOfChallenge(challenge);
    if (code.size() > longestCode && challenge.answered) {
        challenge.answered.reset();
        code = codeOfChallenge(challenge);
    }
    if (code.size() > longestCode) return ChallengeRefusal::TooLong;
    return code;
}

GridSession openChallenge(const Code& code) {
    try {
        CodeReader reader(code);
        const SentChallenge challenge = readChallenge(reader, code.kind);
        reader.finish();
        requireSavable(challenge.details, challenge.start);
        return sessionAgainst(challenge);
    } catch (const std::logic_error&) { // A cell, a goal or a move that is none.
        throw CodeError(CodeFault::Impossible);
    }
}

} // namespace gemline
