#pragma once

#include "core/grid/text/LevelDraft.hpp"

#include <string>
#include <string_view>

// The lines of a level file that read "key: value".
namespace gemline {

inline constexpr std::string_view goalKey = "goal";
inline constexpr int longestSettingText = 160; ///< In characters.

/// "name, title, world", and so on.
std::string choiceOfSettings();

bool isSetting(std::string_view line);
/// Whether the line gives a setting that every level has.
bool isRequiredSetting(std::string_view line);

/// @returns false if the line is no setting.
/// @throws std::invalid_argument, with the cursor at the mistake.
bool readSetting(std::string_view line, LevelCursor& cursor, LevelDraft& draft);

/// @throws std::invalid_argument if the draft lacks settings that every level has.
void requireSettings(const LevelDraft& draft);

std::string settingLinesOf(const Level& level);

} // namespace gemline
