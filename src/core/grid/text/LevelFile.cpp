#include "core/grid/text/LevelFile.hpp"

#include "core/grid/text/GridFileRows.hpp"
#include "core/grid/text/LevelChecks.hpp"
#include "core/grid/text/LevelRows.hpp"
#include "core/grid/text/LevelSettings.hpp"

namespace gemline {
namespace {

LevelCard withDefaults(LevelCard card, const std::filesystem::path& path) {
    if (card.name.empty()) card.name = printablePath(path.stem());
    if (card.title.empty()) card.title = card.name;
    card.world = lowerCase(card.world);
    return card;
}

Level readLevel(LevelCursor& cursor) {
    LevelDraft draft;
    while (const auto line = cursor.nextLine()) {
        if (!readSetting(*line, cursor, draft)) readLevelRow(*line, cursor, draft);
    }
    requireSettings(draft);
    Board layout = layoutOf(draft);
    Level level{withDefaults(draft.card, cursor.path()), draft.rules, std::move(layout)};
    requirePlayable(level, draft, cursor);
    return level;
}

} // namespace

bool looksLikeLevel(std::string_view text) {
    for (Lines lines(text, cellSeparators); const auto line = lines.next();) {
        if (isRequiredSetting(*line)) return true;
    }
    return false;
}

Level parseLevel(std::string_view text, const std::filesystem::path& path) {
    LevelCursor cursor(text, path);
    try {
        return readLevel(cursor);
    } catch (const std::invalid_argument& error) {
        cursor.refuse(error.what(), cursor.place());
    }
}

std::string toLevelFile(const Level& level) {
    std::string text = settingLinesOf(level) + '\n';
    for (const std::string& row : toLevelRows(level.layout)) text += row + '\n';
    return text;
}

} // namespace gemline
