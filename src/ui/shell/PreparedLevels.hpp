#pragma once

#include "core/grid/session/GeneratedLevels.hpp"
#include "ui/shell/Job.hpp"

#include <deque>
#include <optional>

namespace gemline::ui {

/// The few generated levels that the player may ask for next, made in the background.
class PreparedLevels {
public:
    void prepare(GeneratedLevelId id);
    /// Null unless it has been made. It lasts until the next prepare().
    const Level* ready(GeneratedLevelId id);

private:
    struct Prepared {
        GeneratedLevelId id;
        Job<Level> job{};
        std::optional<Level> level{};
    };

    std::deque<Prepared> levels_;
};

} // namespace gemline::ui
