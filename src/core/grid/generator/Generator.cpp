#include "core/grid/generator/Generator.hpp"

#include "core/grid/generator/Audition.hpp"
#include "core/grid/generator/Designer.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace gemline {
namespace {

using generator::Audition;
using generator::Work;

constexpr Work workAStep = 45'000;
/// After this the best candidate so far is taken, and completing it may take half as much again.
constexpr Work workForSearching = 16'000'000;

/// Auditions one candidate after another, until one has no flaw or the work runs out.
class LevelSearch {
public:
    explicit LevelSearch(const LevelOrder& order)
        : name_(fmt::format("generated-{}-{}", order.seed, order.targetPercent)),
          targetPercent_(order.targetPercent), random_(order.seed),
          designer_(order, Random(random_.next())), audition_(nextAudition()) {}

    std::optional<Level> operator()() {
        for (const Work pause = work_ + workAStep; work_ < pause;) {
            work_ += audition_.playMove();
            if (audition_.flaw() && !isSettled_) reject();
            if (work_ >= workForSearching && !isSettled_) settle();
            if (audition_.isComplete()) return audition_.level();
        }
        return std::nullopt;
    }

private:
    Audition nextAudition() {
        Level level = designer_.candidate();
        level.card.name = name_;
        return {std::move(level), targetPercent_, random_.next()};
    }

    void reject() {
        if (!leastFlawed_ || audition_.doubt() < leastFlawed_->doubt()) leastFlawed_ = audition_;
        designer_.revise(audition_.flaw()->kind);
        audition_ = nextAudition();
    }

    void settle() {
        if (leastFlawed_ && leastFlawed_->doubt() < audition_.doubt()) audition_ = *leastFlawed_;
        audition_.hurry();
        isSettled_ = true;
    }

    std::string name_;
    int targetPercent_;
    Random random_;
    generator::Designer designer_;
    Audition audition_;
    std::optional<Audition> leastFlawed_;
    Work work_ = 0;
    bool isSettled_ = false; ///< On the present candidate, whatever its flaws.
};

} // namespace

Steps<Level> generateInSteps(const LevelOrder& order) {
    if (!generatedTargets.contains(order.targetPercent)) {
        throw std::invalid_argument(fmt::format("A target is from {} to {}", generatedTargets.least,
                                                generatedTargets.most));
    }
    return LevelSearch(order);
}

} // namespace gemline
