#include "cli/ByCode.hpp"
#include "cli/Commands.hpp"
#include "core/codes/ChallengeCode.hpp"
#include "core/codes/LevelCode.hpp"
#include "core/codes/TurnCode.hpp"
#include "core/levels/KeptLevelText.hpp"
#include "core/profile/OwnName.hpp"

#include <stdexcept>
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

std::string levelToShare(const LevelFile& file, const ShareCommand& command) {
    // The author's game is in the file's comments, which a pipe does not give twice.
    KeptLevel kept =
        keptLevelOf(file.level, is_regular_file(file.path) ? readTextFile(file.path) : "");
    if (command.name) kept.level.card.author = *command.name;
    try {
        return levelCodeOf(kept);
    } catch (const std::length_error& tooLong) {
        throw FileError(tooLong.what(), file.path);
    }
}

std::string codeToShare(const Console& console, const ShareCommand& command) {
    const GameFile file = readGameFile(command.file);
    if (const auto* level = std::get_if<LevelFile>(&file)) {
        if (!level->warnings.empty()) console.err << warningAbout(*level) << '\n';
        return levelToShare(*level, command);
    }
    const auto* session = std::get_if<Session>(&file);
    if (const auto* grid = std::get_if<GridSession>(session))
        return challengeToShare(*grid, command);
    if (auto game = session != nullptr ? gameByCodeIn(*session) : std::nullopt)
        return turnToShare(std::move(*game), command);
    throw FileError("Only a level or a saved game has a code: a finished solo game of Gem Grid, or "
                    "one that was begun with --by-code",
                    command.file);
}

} // namespace

int run(const Console& console, const ShareCommand& command) {
    printCode(console, codeToShare(console, command));
    return 0;
}

} // namespace gemline::cli
