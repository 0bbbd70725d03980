#include "flags/GameFlags.hpp"

#include "core/storage/FolderStorage.hpp"
#include "core/system/Platform.hpp"

#include <fmt/format.h>

#include <utility>

namespace gemline {
namespace {

Notice flagsIgnored() {
    return {Notice::Kind::FlagsIgnoredBySave,
            "A saved game keeps its own rules and seed, so those flags are ignored."};
}

Notice flagsIgnoredByLevel() {
    return {Notice::Kind::FlagsIgnoredByLevel,
            "A level keeps its own rules, so those flags are ignored."};
}

bool isLevel(const Session& session) {
    const auto* grid = std::get_if<GridSession>(&session);
    return grid != nullptr && grid->source() == BoardSource::Level;
}

bool contradictsALevel(const GameFlags& flags) {
    const bool namesAnotherMode =
        !flags.mode.empty() && rulesOf(flags.grid.mode).source != BoardSource::Level;
    return namesAnotherMode || flags.grid.plain || !flags.grid.specials;
}

OpenedGame loadedGame(const GameFlags& flags, const std::filesystem::path& path) {
    OpenedGame game = openGame(path, flags.grid);
    const GameKind found = kindOf(game.session);
    if (flags.kind && flags.kind != found) {
        throw FileError(
            fmt::format("This file is for {}, not {}", titleOf(found), titleOf(*flags.kind)), path);
    }
    if (game.isNew && flags.isVersus())
        throw FileError("Versus deals its own board, and opens only saved games", path);
    if (!game.isNew) {
        if (flags.describesGame()) game.warning = flagsIgnored();
    } else if (isLevel(game.session) && contradictsALevel(flags)) {
        const Notice ignored = flagsIgnoredByLevel();
        if (game.warning) game.warning->detail += '\n' + ignored.detail;
        game.warning = game.warning.value_or(ignored);
    }
    return game;
}

} // namespace

std::unique_ptr<Storage> storageIn(const std::optional<std::filesystem::path>& dataDir) {
    return std::make_unique<FolderStorage>(dataDir.value_or(platform::userDataFolder()));
}

OpenedGame gameFor(const GameFlags& flags, Profile& profile, bool mayResume) {
    if (flags.load) return loadedGame(flags, *flags.load);
    const GameKind kind = flags.kind.value_or(GameKind::Grid);
    if (auto unfinished = mayResume ? profile.resume(kind, flags.mode) : std::nullopt) {
        return {std::move(*unfinished),
                flags.choosesDetails ? std::optional(flagsIgnored()) : std::nullopt};
    }
    if (kind == GameKind::Row) return {newSession(flags.row)};

    if (flags.isVersus()) return {newSession(VersusSetup{flags.row.players, flags.row.seed})};
    GridSetup setup = flags.grid;
    const ModeRules& mode = rulesOf(setup.mode);
    if (mode.source == BoardSource::PuzzleBook && !flags.choosesNumber)
        setup.puzzle = profile.records().nextPuzzle();
    if (mode.source == BoardSource::Level && !flags.choosesNumber)
        setup.level = profile.standing().journey().next();
    return {newSession(setup)};
}

} // namespace gemline
