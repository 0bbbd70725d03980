#include "core/profile/ImportedLevels.hpp"

#include "core/levels/KeptLevelText.hpp"
#include "core/levels/LevelNotes.hpp"
#include "core/levels/LevelShelf.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace gemline {
namespace {

/// A level is known by its text, since an earlier import may have had to give it another id.
using LevelsByText = std::map<std::string, std::vector<KeptLevel>>;

LevelsByText levelsByText(const std::vector<KeptLevel>& levels) {
    LevelsByText copies;
    for (const KeptLevel& level : levels) {
        if (level.text) copies[withoutNotes(*level.text)].push_back(level);
    }
    return copies;
}

bool beatsEveryAuthor(const KeptLevel& level, const std::vector<KeptLevel>& copies) {
    return level.authorsGame && std::ranges::all_of(copies, [&](const KeptLevel& copy) {
               return beatsAuthor(*level.authorsGame, copy);
           });
}

} // namespace

LevelEdits levelsToImport(const ProfileCopy& incoming, const ProfileCopy& own) {
    LevelShelf shelf(own.levels);
    LevelsByText held = levelsByText(own.levels);
    std::map<std::string, std::size_t> arrived; // A copy that the player made is a level too.
    LevelEdits edits;
    // The oldest first, so that they keep their order.
    for (const KeptLevel& level : std::views::reverse(incoming.levels)) {
        if (!level.text) continue;
        const std::string text = withoutNotes(*level.text);
        std::vector<KeptLevel>& copies = held[text];
        if (++arrived[text] > copies.size()) {
            copies.push_back(keptLevelIn(shelf.freeIdLike(level.id), *level.text));
            edits.add(shelf.put(copies.back()));
        } else if (beatsEveryAuthor(level, copies)) {
            copies.front() = withAuthorsGame(copies.front(), *level.authorsGame);
            edits.add(shelf.put(copies.front()));
        }
    }
    return edits;
}

} // namespace gemline
