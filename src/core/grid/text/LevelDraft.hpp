#pragma once

#include "core/grid/rules/Level.hpp"
#include "core/grid/text/LevelCursor.hpp"
#include "core/grid/text/LevelFile.hpp"
#include "core/grid/text/LevelText.hpp"
#include "core/grid/text/SheetRow.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace gemline {

/// What has been read of a level file, and where each part of it stands there.
struct LevelDraft {
    struct SettingLine {
        std::string_view key;
        int line;
    };

    LevelCard card;
    GridRules rules = levelRules;
    std::vector<SettingLine> settings;
    std::vector<std::vector<LevelCell>> rows;
    std::vector<std::vector<FilePlace>> cellPlaces;
    std::optional<SheetRow> firstSheetRow;
    std::vector<LevelWarning> warnings;

    /// The lines that give this setting, in order.
    [[nodiscard]] std::vector<int> linesOf(std::string_view key) const {
        std::vector<int> lines;
        for (const SettingLine& setting : settings) {
            if (setting.key == key) lines.push_back(setting.line);
        }
        return lines;
    }
};

} // namespace gemline
