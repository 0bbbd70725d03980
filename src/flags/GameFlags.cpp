#include "flags/GameFlags.hpp"

#include "core/profile/OwnName.hpp"
#include "core/profile/ReceiveCode.hpp"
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
    return grid != nullptr && grid->isLevel();
}

bool contradictsALevel(const GameFlags& flags) {
    const bool namesAnotherMode =
        !flags.mode.empty() && rulesOf(flags.grid.mode).source != BoardSource::Level;
    return namesAnotherMode || flags.grid.plain || !flags.grid.specials;
}

bool contradictsASave(const GameFlags& flags, const Session& game) {
    if (!gameByCodeIn(game)) return flags.describesGame() || flags.isByCode();
    return flags.choosesDetails || (!flags.mode.empty() && flags.mode != summaryOf(game).mode);
}

OpenedGame loadedGame(const GameFlags& flags, const std::filesystem::path& path) {
    OpenedGame game = openGame(path, flags.grid);
    const GameKind found = kindOf(game.session);
    if (flags.kind && flags.kind != found) {
        throw FileError(fmt::format("This {} is for {}, not {}", game.isFromCode ? "code" : "file",
                                    titleOf(found), titleOf(*flags.kind)),
                        game.isFromCode ? "" : path);
    }
    if (game.isNew && flags.isVersus())
        throw FileError("Versus deals its own board, and opens only saved games", path);
    if (!game.isNew) {
        if (contradictsASave(flags, game.session)) game.warning = flagsIgnored();
    } else if (isLevel(game.session) && contradictsALevel(flags)) {
        const Notice ignored = flagsIgnoredByLevel();
        if (game.warning) game.warning->detail += '\n' + ignored.detail;
        game.warning = game.warning.value_or(ignored);
    }
    return game;
}

/// The most pressing one that suits the flags.
std::optional<Session> openFriendGame(const GameFlags& flags, GameKind kind,
                                      const Profile& profile) {
    for (const FriendGame& kept : profile.friendGames()) {
        Session game = toSession(kept.game);
        const bool isOfTheMode = flags.mode.empty() || summaryOf(game).mode == flags.mode;
        if (kept.isOpen() && kindOf(game) == kind && isOfTheMode) return game;
    }
    return std::nullopt;
}

std::optional<Session> resumedGame(const GameFlags& flags, GameKind kind, Profile& profile) {
    if (auto game = flags.isByCode() ? std::nullopt : profile.resume(kind, flags.mode)) return game;
    // A level from a file says "mode: journey" too.
    if (flags.resume && flags.mode == nameOf(Mode::Journey))
        return profile.resume(kind, ownLevelModeName);
    return flags.resume ? openFriendGame(flags, kind, profile) : std::nullopt;
}

Session newDuelFor(const GameFlags& flags, const Settings& settings) {
    RowSetup setup = flags.row;
    if (flags.isByCode()) setup.players[Seat::One].name = ownName(settings);
    AnyDuel game = flags.isVersus() ? AnyDuel(newSession(VersusSetup{setup.players, setup.seed}))
                                    : newSession(setup);
    std::visit([&](Duel& any) { any.match.format = flags.match; }, game);
    return toSession(std::move(game));
}

} // namespace

std::unique_ptr<Storage> storageIn(const std::optional<std::filesystem::path>& dataDir) {
    return std::make_unique<FolderStorage>(dataDir.value_or(platform::userDataFolder()));
}

OpenedGame gameFor(const GameFlags& flags, Profile& profile, bool mayResume) {
    if (flags.load) {
        OpenedGame game = loadedGame(flags, *flags.load);
        if (game.isFromCode) receiveCode(game, profile);
        return game;
    }
    const GameKind kind = flags.kind.value_or(GameKind::Grid);
    if (auto unfinished = mayResume ? resumedGame(flags, kind, profile) : std::nullopt) {
        return {std::move(*unfinished),
                flags.choosesDetails ? std::optional(flagsIgnored()) : std::nullopt};
    }
    if (kind == GameKind::Row || flags.isVersus()) return {newDuelFor(flags, profile.settings())};

    GridSetup setup = flags.grid;
    const ModeRules& mode = rulesOf(setup.mode);
    if (mode.source == BoardSource::PuzzleBook && !flags.choosesNumber)
        setup.puzzle = profile.records().nextPuzzle();
    if (mode.playsLevels() && !flags.choosesNumber)
        setup.level = profile.standing().levelsOf(setup.mode).next();
    return {newSession(setup)};
}

} // namespace gemline
