#pragma once

#include "core/grid/rules/LevelFaults.hpp"
#include "core/grid/workshop/Assessment.hpp"
#include "ui/shell/Job.hpp"

#include <optional>
#include <vector>

namespace gemline::ui {

/// A level's faults or, if it has none, what the bots make of it. It follows a level that changes:
/// a quick assessment comes first, and a thorough one takes its place.
class LiveRating {
public:
    /// After any change. One of words alone costs nothing.
    void follow(const Level& level);
    /// For each frame. @returns whether there is anything new to show.
    bool advance(float seconds);

    [[nodiscard]] const std::vector<LevelFault>& faults() const { return faults_; }
    /// Empty while the level has faults. It may be of the level as it was a moment ago.
    [[nodiscard]] const std::optional<Assessment>& assessment() const { return assessment_; }
    [[nodiscard]] bool isOutOfDate() const { return isOutOfDate_; }

private:
    std::optional<Level> level_;
    std::vector<LevelFault> faults_;
    std::optional<Assessment> assessment_;
    Job<Assessment> job_;
    float untilStart_ = 0;
    bool isOutOfDate_ = false;
};

} // namespace gemline::ui
