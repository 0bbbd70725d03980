#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gemline {

/// A change to a level's file. An empty text stands for no file, or for one that is no text.
struct LevelEdit {
    std::string id;
    /// What the file was known to hold. Anything else there is someone else's work.
    std::optional<std::string> before;
    std::optional<std::string> after;
    /// To undo the removal of a file that gave no text: the id that it had.
    std::optional<std::string> restoredFrom{};
};

/// At most one for each level, the latest last.
class LevelEdits {
public:
    /// However many strokes wait for a slow disk, they are one write.
    void add(LevelEdit edit) {
        if (const auto earlier = std::ranges::find(edits_, edit.id, &LevelEdit::id);
            earlier != edits_.end()) {
            edit.before = std::move(earlier->before);
            edits_.erase(earlier);
        }
        edits_.push_back(std::move(edit));
    }
    void add(const LevelEdits& later) {
        for (const LevelEdit& edit : later) add(edit);
    }

    [[nodiscard]] bool touch(const std::string& id) const {
        return std::ranges::count(edits_, id, &LevelEdit::id) > 0;
    }
    [[nodiscard]] bool empty() const { return edits_.empty(); }
    [[nodiscard]] std::vector<LevelEdit>::const_iterator begin() const { return edits_.begin(); }
    [[nodiscard]] std::vector<LevelEdit>::const_iterator end() const { return edits_.end(); }

private:
    std::vector<LevelEdit> edits_;
};

} // namespace gemline
