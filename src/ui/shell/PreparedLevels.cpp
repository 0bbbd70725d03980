#include "ui/shell/PreparedLevels.hpp"

#include <algorithm>

namespace gemline::ui {

void PreparedLevels::prepare(GeneratedLevelId id) {
    constexpr std::size_t mostKept = 4;
    if (std::ranges::count(levels_, id, &Prepared::id) > 0) return;
    if (levels_.size() == mostKept) levels_.pop_front();
    levels_.push_back({id});
    levels_.back().job.startInSteps(levelInSteps(id));
}

const Level* PreparedLevels::ready(GeneratedLevelId id) {
    const auto found = std::ranges::find(levels_, id, &Prepared::id);
    if (found == levels_.end()) return nullptr;
    if (!found->level) found->level = found->job.take();
    return found->level ? &*found->level : nullptr;
}

} // namespace gemline::ui
