#include "cli/ByCode.hpp"
#include "cli/Commands.hpp"
#include "core/codes/ChallengeCode.hpp"
#include "core/codes/TurnCode.hpp"
#include "core/profile/OwnName.hpp"

#include <utility>

namespace gemline::cli {
namespace {

std::string challengeToShare(const GridSession& game, const ShareCommand& command) {
    const std::string name =
        command.name ? *command.name : ownName(Profile(storageIn(command.dataDir)).settings());
    auto made = challengeCodeOf(game, name);
    if (const auto* refusal = std::get_if<ChallengeRefusal>(&made))
        throw FileError(std::string(describe(*refusal)), command.file);
    return std::get<std::string>(std::move(made));
}

std::string turnToShare(AnyDuel game, const ShareCommand& command) {
    if (duelOf(game).isHumanHereToMove())
        throw FileError("It is your move in this game, so there is no code yet", command.file);
    if (command.name) ownPlayerIn(game).name = *command.name;
    return turnCodeOf(game);
}

std::string codeToShare(const ShareCommand& command) {
    const GameFile file = readGameFile(command.file);
    const auto* session = std::get_if<Session>(&file);
    if (const auto* grid = std::get_if<GridSession>(session))
        return challengeToShare(*grid, command);
    if (auto game = session != nullptr ? gameByCodeIn(*session) : std::nullopt)
        return turnToShare(std::move(*game), command);
    throw FileError(
        "Only a saved game has a code: a finished solo one of Gem Grid, or one that was "
        "begun with --by-code",
        command.file);
}

} // namespace

int run(const Console& console, const ShareCommand& command) {
    printCode(console, codeToShare(command));
    return 0;
}

} // namespace gemline::cli
