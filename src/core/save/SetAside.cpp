#include "core/save/SetAside.hpp"

#include "core/system/Date.hpp"
#include "core/system/Files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace gemline {
namespace {

bool isUntouched(const RowSession& game) {
    return game.history.moves().empty() && game.earlierGames.games() == 0;
}

bool isUntouched(const GridSession& game) {
    return game.history.moves().empty();
}

std::string_view rulesOf(const RowSession& game) {
    return nameOf(game.position().rules.name);
}

std::string_view rulesOf(const GridSession& game) {
    return nameOf(game.mode);
}

bool isSupersededBy(const Session& session, const std::filesystem::path& path) {
    try {
        return supersedes(session, parseSavedGame(readTextFile(path), path));
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

bool supersedes(const Session& newer, const Session& older) {
    const auto holdsAllOf = [&]<class Kind>(const Kind& old) {
        const Kind* game = std::get_if<Kind>(&newer);
        if (game == nullptr || game->id != old.id) return isUntouched(old);
        const auto played = std::span(old.history.moves()).first(old.history.played());
        return std::ranges::mismatch(played, game->history.moves()).in1 == played.end();
    };
    return std::visit(holdsAllOf, older);
}

std::filesystem::path setAside(const Session& session, const std::filesystem::path& folder) {
    constexpr GameId fourDigits = 10'000;
    const auto [kind, id] = identityOf(session);
    const auto rules = std::visit([](const auto& game) { return rulesOf(game); }, session);
    const std::string name =
        fmt::format("{}-{}-{}-{:04}", nameOf(kind), rules, today().toString(), id % fourDigits);
    std::filesystem::create_directories(folder);
    std::filesystem::path path =
        freePath(folder / name, [&](const auto& old) { return isSupersededBy(session, old); });
    writeFileAtomically(path, toSavedGame(session));
    return path;
}

} // namespace gemline
