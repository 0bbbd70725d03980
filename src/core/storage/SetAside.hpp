#pragma once

#include "core/save/format/SavedGame.hpp"
#include "core/storage/Storage.hpp"

namespace gemline {

/// A saved game as it is stored, not yet replayed.
struct StoredGame {
    SaveLabel label;
    std::string text;
    std::string name{};
    std::filesystem::path location{};
    std::filesystem::file_time_type modified{}; ///< Known only in a list of games.

    static StoredGame of(const Session& session) {
        return {labelOf(session), toSavedGame(session)};
    }

    /// @throws FileError
    [[nodiscard]] Session replay() const { return parseSavedGame(text, location); }
};

/// The unfinished games that others have displaced. It holds no state of a game that a later one
/// supersedes. Its functions throw as the Storage does.
class SetAside {
public:
    static constexpr const char* prefix = "set-aside/";

    explicit SetAside(Storage& storage) : storage_(&storage) {}

    /// @returns its name.
    [[nodiscard]] std::string add(const StoredGame& game) const;
    /// Deletes the earlier states of a game that is safely stored, under the name `kept`.
    void dropCopiesOf(const SaveLabel& game, const std::string& kept) const;
    /// Those that read and have `part` in their names, the latest first.
    [[nodiscard]] std::vector<StoredGame> games(std::string_view part = "") const;

private:
    Storage* storage_;
};

} // namespace gemline
