// The part of Profile that keeps levels.
#include "core/grid/session/BoardSources.hpp"
#include "core/grid/text/LevelFile.hpp"
#include "core/levels/KeptLevelText.hpp"
#include "core/profile/Profile.hpp"

#include <utility>

namespace gemline {

std::string Profile::addLevel(KeptLevel level) {
    std::string id = levels_.freeIdLike(level.id.empty() ? level.level.card.title : level.id);
    const bool gaveNoText = !level.error.empty() && !level.text;
    edits().levels.add(gaveNoText ? levels_.restore(std::move(level), id)
                                  : levels_.put(withId(std::move(level), id)));
    refresh();
    return id;
}

void Profile::changeLevel(std::string_view id, Level level) {
    const KeptLevel* kept = levels_.find(id);
    if (kept == nullptr || !kept->error.empty() || areAlike(kept->level, level)) return;
    edits().levels.add(levels_.put(withLevel(*kept, std::move(level))));
    refresh();
}

void Profile::removeLevel(std::string_view id) {
    const KeptLevel* kept = levels_.find(id);
    if (kept == nullptr) return;
    edits().levels.add(levels_.remove(kept->id));
    refresh();
}

void Profile::offerAuthorsGame(std::string_view id, const AuthorsGame& game) {
    if (const KeptLevel* kept = levels_.find(id)) takeAuthorsGame(*kept, game);
    refresh();
}

std::optional<Level> Profile::rereadLevel(std::string id) {
    const KeptLevel* kept = levels_.find(id);
    if (kept == nullptr) return std::nullopt;
    const std::string name = LevelFiles::nameFor(id);
    const bool isFileBehind = kept->modified == KeptLevel::notYetStored;
    const std::optional<std::string> text =
        isFileBehind ? kept->text : store_->storage()->read(name);
    refresh();
    if (!text) return std::nullopt;
    Level fresh = parseLevel(*text, store_->storage()->locationOf(name));
    fresh.card.name = std::move(id);
    return fresh;
}

void Profile::keepIfAuthorsBest(const GridSession& session) {
    const std::optional<AuthorsGame> game = authorsGameIn(session);
    if (!game) return;
    // A copy, since a level that takes the game moves to the front.
    for (const KeptLevel& kept : std::vector(levels())) {
        if (!kept.isFriends && contentOf(kept.level) == session.content)
            takeAuthorsGame(kept, *game);
    }
}

void Profile::takeAuthorsGame(const KeptLevel& kept, const AuthorsGame& game) {
    if (beatsAuthor(game, kept)) edits().levels.add(levels_.put(withAuthorsGame(kept, game)));
}

bool Profile::takeInLevels(ProfileNews& news) {
    if (!news.levels) return false;
    if (waiting_) news.unwrittenLevels.add(waiting_->levels);
    levels_.takeIn(*news.levels, news.unwrittenLevels);
    return true;
}

} // namespace gemline
