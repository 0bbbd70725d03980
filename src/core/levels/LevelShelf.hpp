#pragma once

#include "core/levels/KeptLevel.hpp"
#include "core/levels/LevelEdits.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gemline {

/// A profile's levels, in memory. Each change returns what must be done to a file to match it.
class LevelShelf {
public:
    LevelShelf() = default;
    explicit LevelShelf(std::vector<KeptLevel> levels) : levels_(std::move(levels)) {}

    /// The latest changed first.
    [[nodiscard]] const std::vector<KeptLevel>& all() const { return levels_; }
    /// Null if none has this id.
    [[nodiscard]] const KeptLevel* find(std::string_view id) const;
    [[nodiscard]] std::string freeIdLike(std::string_view wish) const;

    /// In place of the one with its id, if there is one.
    LevelEdit put(KeptLevel level);
    LevelEdit remove(std::string id);
    /// Puts back, under a free id, a removed level whose file gave no text.
    LevelEdit restore(KeptLevel level, const std::string& id);

    /// Becomes what is stored, except in the levels whose edits have yet to be written.
    void takeIn(const std::vector<KeptLevel>& stored, const LevelEdits& unwritten);

private:
    std::vector<KeptLevel> levels_;
};

} // namespace gemline
