#pragma once

#include "core/levels/KeptLevel.hpp"
#include "core/system/Files.hpp"

#include <string>

// A kept level and the text of its file, which these functions hold in step.
namespace gemline {

/// A text that does not read gives a level with an `error`.
KeptLevel keptLevelIn(std::string id, std::string text);
/// For a file that gave no text.
KeptLevel unreadLevel(std::string id, const FileError& error);
/// For a level that has been read from this text already. Its name is its id.
KeptLevel keptLevelOf(Level level, std::string text);

/// It keeps its text, and so its comments, if that still says what the level is.
KeptLevel withId(KeptLevel kept, const std::string& id);
/// The text is written anew. The author's game stays in it even if it no longer wins, so that it
/// counts again when the change is taken back.
KeptLevel withLevel(KeptLevel kept, Level level);
KeptLevel withAuthorsGame(KeptLevel kept, const AuthorsGame& game);

/// Whether they are the same in all but name.
bool areAlike(const Level& one, const Level& other);

} // namespace gemline
