#pragma once

#include "core/row/coach/Tactic.hpp"
#include "ui/row/coach/ExerciseScreen.hpp"

namespace gemline::ui {

/// Endless problems. Their order is fixed, so that leaving one does not save a streak.
class TacticsScreen final : public ExerciseScreen {
public:
    explicit TacticsScreen(Shell& shell)
        : TacticsScreen(shell, shell.profile().records().tactics) {}

private:
    TacticsScreen(Shell& shell, const TacticsRecord& record)
        : TacticsScreen(shell, record, nextTactic(record)) {}
    TacticsScreen(Shell& shell, const TacticsRecord& record, const Tactic& tactic)
        : ExerciseScreen(shell, Opponent::Expert, tactic.position), record_(record),
          tactic_(tactic) {}

    static Tactic nextTactic(const TacticsRecord& record) {
        return tacticFor(static_cast<Seed>(record.tried) + 1);
    }

    [[nodiscard]] Box layout() override;
    void answer(RowMove move) override;
    [[nodiscard]] TableMessage heading() const override;
    [[nodiscard]] TableMessage message() const override;
    [[nodiscard]] TableMessage judgementOf(RowMove move) const;
    [[nodiscard]] std::vector<Mark> marks() const override;

    TacticsRecord record_;
    Tactic tactic_;
    RowMove answer_;
    Worded<TableMessage> judgement_;
};

} // namespace gemline::ui
