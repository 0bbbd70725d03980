#include "core/grid/text/LevelFile.hpp"

#include "core/grid/text/GridFile.hpp"
#include "core/grid/text/GridFileRows.hpp"
#include "core/grid/text/LevelChecks.hpp"
#include "core/grid/text/LevelRows.hpp"
#include "core/grid/text/LevelSettings.hpp"
#include "core/grid/text/StrayLines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gemline {
namespace {

/// Cut to what a `name` line could say, so that the level reads back as it is written.
std::string nameFromPath(const std::filesystem::path& path) {
    std::string name = printablePath(path.stem());
    while (characterCount(name) > longestSettingText) removeLastCharacter(name);
    return std::string(trimmed(name));
}

LevelCard withDefaults(LevelCard card, const std::filesystem::path& path) {
    if (card.name.empty()) card.name = nameFromPath(path);
    if (card.title.empty()) card.title = card.name;
    return card;
}

/// Words such as "moss" and "#rob" are rows too, so a line is called stray only once it has failed.
void readRowOrNameStrayLine(std::string_view line, LevelCursor& cursor, LevelDraft& draft) {
    const FilePlace start = cursor.place();
    try {
        readLevelRow(line, cursor, draft);
    } catch (const std::invalid_argument&) {
        if (const auto fault = faultOfStrayLine(line)) cursor.refuse(*fault, start);
        throw;
    }
}

enum class Checks : bool { Skipped, Made };

LevelFile readLevel(LevelCursor& cursor, Checks checks) {
    LevelDraft draft;
    while (const auto line = cursor.nextLine()) {
        if (!readSetting(*line, cursor, draft)) readRowOrNameStrayLine(*line, cursor, draft);
    }
    if (checks == Checks::Made || draft.rules.moveLimit == 0) requireSettings(draft);
    Board layout = layoutOf(draft);
    Level level{withDefaults(draft.card, cursor.path()), draft.rules, std::move(layout)};
    if (checks == Checks::Made) requirePlayable(level, draft, cursor);
    return {cursor.path(), std::move(level), std::move(draft.warnings)};
}

LevelFile readLevelText(std::string_view text, const std::filesystem::path& path, Checks checks) {
    LevelCursor cursor(text, path);
    try {
        return readLevel(cursor, checks);
    } catch (const std::invalid_argument& error) {
        cursor.refuse(error.what(), cursor.place());
    }
}

/// How many lines of each kind a text has.
struct LineCensus {
    int requiredSettings = 0;
    int otherSettings = 0;
    int gemRows = 0;    ///< As a grid file has them.
    int dottedRows = 0; ///< With gems left to the seed, as only a level has them.

    void count(std::string_view line) {
        const std::string start = lowerCase(line.substr(0, longestSettingText));
        const auto isAll = [&](auto isSymbol) {
            return std::ranges::all_of(start, [&](char symbol) {
                return isSymbol(symbol) || cellSeparators.find(symbol) != std::string_view::npos;
            });
        };
        if (isSetting(start)) {
            ++(isRequiredSetting(start) ? requiredSettings : otherSettings);
        } else if (isAll([](char symbol) { return symbol == cleared || colourNumberOf(symbol); })) {
            ++gemRows;
        } else if (isAll(isCellSymbol) && start.find('.') != std::string::npos) {
            ++dottedRows;
        }
    }
};

} // namespace

bool looksLikeLevel(std::string_view text) {
    LineCensus lines;
    for (LevelCursor cursor(text, {}); const auto line = cursor.nextLine();)
        lines.count(trimmed(*line, cellSeparators));
    const bool drawsLevel = lines.dottedRows > lines.gemRows;
    // A grid file's title may say anything, "Moves: 3" included.
    if (hasGridHeader(text)) return lines.requiredSettings > 0 && drawsLevel;
    return lines.requiredSettings > 0 || drawsLevel ||
           (lines.otherSettings > 0 && lines.gemRows == 0);
}

LevelFile parseLevelFile(std::string_view text, const std::filesystem::path& path) {
    return readLevelText(text, path, Checks::Made);
}

Level parseUncheckedLevel(std::string_view text, const std::filesystem::path& path) {
    return readLevelText(text, path, Checks::Skipped).level;
}

Level parseLevel(std::string_view text, const std::filesystem::path& path) {
    return parseLevelFile(text, path).level;
}

std::string warningAbout(const LevelFile& file) {
    std::string lines;
    for (const LevelWarning& warning : file.warnings) {
        lines += fmt::format("{}{}:{}: warning: {}", lines.empty() ? "" : "\n",
                             printablePath(file.path), warning.line, warning.cause);
    }
    return lines;
}

std::string toLevelFile(const Level& level) {
    std::string text = settingLinesOf(level) + '\n';
    for (const std::string& row : toLevelRows(level.layout)) text += row + '\n';
    return text;
}

} // namespace gemline
