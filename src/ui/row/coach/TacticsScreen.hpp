#pragma once

#include "core/row/coach/Tactic.hpp"
#include "ui/row/coach/ExerciseScreen.hpp"
#include "ui/shell/Job.hpp"

namespace gemline::ui {

/// Endless problems, at first under the rules that the player last chose for a game. The next is
/// sought while the answer to this one is read.
class TacticsScreen final : public ExerciseScreen {
public:
    explicit TacticsScreen(Shell& shell);

    [[nodiscard]] bool isWaiting() const override { return isWaiting_; }

private:
    [[nodiscard]] Box layout() override;
    bool advance(Tick tick) override;
    void answer(RowMove move) override;
    [[nodiscard]] TableMessage heading() const override;
    [[nodiscard]] TableMessage message() const override;
    [[nodiscard]] std::vector<Mark> marks() const override { return marks_.get(); }

    [[nodiscard]] const TacticsRecord& record() const { return profile().records().tactics; }
    void seekNext();
    void changeRules();

    RuleSet rules_;
    Job<Tactic> next_;
    bool isWaiting_ = true; ///< For the next to be shown.
    std::optional<Tactic> tactic_;
    Worded<TableMessage> judgement_;
    Worded<std::vector<Mark>> marks_;
};

} // namespace gemline::ui
