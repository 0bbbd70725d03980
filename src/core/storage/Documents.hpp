#pragma once

#include "core/save/Notice.hpp"
#include "core/storage/Storage.hpp"
#include "core/system/Files.hpp"

#include <map>
#include <memory>
#include <set>

namespace gemline {

/// A Storage, with what becomes of a document that does not read, and the notices of every
/// trouble. It knows nothing of what the documents hold.
class Documents {
public:
    explicit Documents(std::unique_ptr<Storage> storage) : storage_(std::move(storage)) {}

    [[nodiscard]] Storage& storage() const { return *storage_; }
    [[nodiscard]] std::shared_ptr<Storage> sharedStorage() const { return storage_; }

    /// Runs `action` under the lock or, if another copy will not let go, without it.
    void withLock(Access access, const std::function<void()>& action);
    [[nodiscard]] bool isContended() const { return isContended_; }

    // These turn whatever `action` throws into a notice, and return whether it threw nothing.
    bool tryReading(const std::function<void()>& action);
    bool tryWriting(const std::function<void()>& action);
    /// Only the first of a spell of failures gets a notice.
    void noteWriteFailed(const std::exception& error);
    /// The next failure to write is news again.
    void noteWritesSucceed() { known_.isFailingToWrite = false; }

    enum class State : std::uint8_t {
        Sound,
        Absent,  ///< Or it was damaged, and has been moved out of the way.
        Foreign, ///< A newer release's, or unreadable just now. It may be sound, so it is left.
    };
    /// `parse(text, location)` throws FileError for a document that it does not accept.
    using Parser = std::function<void(const std::string&, const std::filesystem::path&)>;
    State read(const std::string& name, const Parser& parse);
    /// Reads the first of "stem.json", "stem-2.json", ... that is not foreign. @returns its name.
    std::string open(const std::string& stem, const Parser& parse);
    /// @returns whether its name is free now.
    bool keepDamaged(const std::string& name, const FileError& error);

    /// The names that have come, gone or changed since the last call.
    std::set<std::string> takeChangedNames();

    /// Each is given once.
    void notify(Notice notice);
    std::vector<Notice> takeNotices();

    /// What has been seen of the storage, and said of it.
    struct Knowledge {
        std::map<std::string, DocumentInfo> listing;
        std::set<std::string> noticesGiven;
        bool isFailingToWrite = false;
    };
    [[nodiscard]] const Knowledge& knowledge() const { return known_; }
    void rollBackTo(Knowledge earlier) { known_ = std::move(earlier); }

private:
    void leaveAlone(const FileError& error);

    std::shared_ptr<Storage> storage_;
    Knowledge known_;
    std::vector<Notice> notices_;
    bool isContended_ = false;
};

/// For housekeeping, whose failure loses nothing and is not the player's concern.
void ignoringFailure(const std::function<void()>& action);

/// The first of "stem.json", "stem-2.json", ... that suits.
std::string firstName(const std::string& stem,
                      const std::function<bool(const std::string&)>& suits);

} // namespace gemline
