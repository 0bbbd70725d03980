#include "core/profile/PlayersLevels.hpp"

#include "core/grid/session/BoardSources.hpp"

#include <algorithm>
#include <utility>

namespace gemline {
namespace {

/// Null if there is none. A level that came with no title is kept under one that was made up.
const KeptLevel* keptTwinOf(const Level& level, const Profile& profile) {
    const std::string& title = level.card.title;
    for (const KeptLevel& kept : profile.levels()) {
        const bool hasTheTitle = title.empty() || kept.level.card.title == title;
        if (hasTheTitle && contentOf(kept.level) == contentOf(level)) return &kept;
    }
    return nullptr;
}

} // namespace

std::string keepReceivedLevel(KeptLevel level, Profile& profile) {
    const KeptLevel* twin = keptTwinOf(level.level, profile);
    if (twin == nullptr) {
        level.isFriends = true;
        return profile.addLevel(std::move(level));
    }
    std::string id = twin->id;
    if (level.authorsGame) profile.offerAuthorsGame(id, *level.authorsGame);
    return id;
}

const KeptLevel* keptLevelPlayedIn(const GridSession& session, const Profile& profile) {
    const bool mayBeKept = session.source() == BoardSource::Level && session.ownBoard &&
                           !session.challenge && session.levelFile.empty();
    return mayBeKept ? profile.level(session.level.name) : nullptr;
}

std::optional<GridSession> retryOfKeptLevel(const GridSession& session, Profile& profile) {
    if (keptLevelPlayedIn(session, profile) == nullptr) return std::nullopt;
    const std::optional<Level> level = profile.rereadLevel(session.level.name);
    if (!level) return std::nullopt;
    return sessionOnLevel(*level, std::nullopt);
}

LevelBest bestAt(const Records& records, const Level& level) {
    const std::string content = recordedNameOf(contentOf(level));
    GridPosition best{level.rules, level.layout};
    for (const ScoreRecord& record : records.scores) {
        if (record.stars == 0 || record.variant.level != content) continue;
        best.progress.hasWon = true;
        best.progress.score = std::max(best.progress.score, record.score);
    }
    return {best.stars(), best.progress.score};
}

} // namespace gemline
