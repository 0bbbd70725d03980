#include "ui/duel/DuelReport.hpp"

#include "core/grid/versus/VersusReview.hpp"
#include "ui/duel/ResultFigures.hpp"
#include "ui/row/coach/Analysis.hpp"
#include "ui/row/coach/ResultNotes.hpp"

#include <vector>

namespace gemline::ui {
namespace {

template <class Position, class Verdicts>
class AnalysedReport : public DuelReport {
public:
    AnalysedReport(Shell& shell, const DuelSession<Position>& game)
        : game_(&game), analysis_(shell, game) {}

    bool arrives() override { return analysis_.arrives(*game_); }
    [[nodiscard]] std::string accuracyAt(Seat seat) const override {
        return review().empty() ? "" : accuracyLine(accuracyOf(review(), seat));
    }

protected:
    [[nodiscard]] const DuelSession<Position>& game() const { return *game_; }
    [[nodiscard]] const Verdicts& review() const { return analysis_.review(); }

private:
    const DuelSession<Position>* game_;
    DuelAnalysis<Position, Verdicts> analysis_;
};

class RowReport final : public AnalysedReport<RowPosition, Review> {
public:
    using AnalysedReport::AnalysedReport;

    [[nodiscard]] Box chart(float /*progress*/) const override {
        return turningPointBox(game(), review());
    }
};

class VersusReport final : public AnalysedReport<VersusPosition, VersusReview> {
public:
    using AnalysedReport::AnalysedReport;

    [[nodiscard]] Box chart(float progress) const override {
        return roundsChart(rounds_, progress);
    }

private:
    std::vector<PerSeat<int>> rounds_ = pointsByRound(game());
};

} // namespace

std::unique_ptr<DuelReport> reportOn(Shell& shell, const AnyDuel& game) {
    if (const auto* row = std::get_if<RowSession>(&game))
        return std::make_unique<RowReport>(shell, *row);
    return std::make_unique<VersusReport>(shell, std::get<VersusSession>(game));
}

} // namespace gemline::ui
