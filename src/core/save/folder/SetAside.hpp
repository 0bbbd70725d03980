#pragma once

#include "core/save/format/SavedGame.hpp"

#include <filesystem>
#include <vector>

namespace gemline {

/// A saved game as it lies on the disk, not yet replayed.
struct StoredGame {
    SaveLabel label;
    std::string text;
    std::filesystem::path path;

    /// @throws FileError
    [[nodiscard]] Session replay() const { return parseSavedGame(text, path); }
};

/// The folder of unfinished games that others have displaced. It holds no state of a game that a
/// later one supersedes. Its functions throw FileError and std::system_error.
class SetAside {
public:
    explicit SetAside(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// @returns where it went.
    [[nodiscard]] std::filesystem::path add(const StoredGame& game) const;
    /// Deletes the earlier states of a game that is safely stored, at `kept`.
    void dropCopiesOf(const SaveLabel& game, const std::filesystem::path& kept) const;
    /// Those that read and have `part` in their names, the latest first.
    [[nodiscard]] std::vector<StoredGame> games(std::string_view part = "") const;

private:
    std::filesystem::path folder_;
};

} // namespace gemline
