#include "ui/menus/help/Demos.hpp"

#include "core/grid/text/GoalText.hpp"
#include "core/grid/text/GridText.hpp"
#include "core/grid/text/LevelText.hpp"
#include "core/row/RowText.hpp"
#include "core/util/Text.hpp"
#include "ui/draw/GemCanvas.hpp"
#include "ui/grid/board/BoardPainter.hpp"
#include "ui/grid/board/PhaseEffects.hpp"
#include "ui/row/table/RowView.hpp"

namespace gemline::ui {
namespace {

constexpr float moveAt = 1.5F;
constexpr float loopSeconds = 4.6F;

class GridDemo final : public Demo {
public:
    explicit GridDemo(GridExample example)
        : start_(startOf(example)), move_(parseSwap(example.move).value()),
          timeline_(start_.position().board) {}

    void draw(Surface& surface, Rect room, Ambience ambience) const override {
        const BoardGeometry geometry = geometryIn(room);
        drawSquares(surface, geometry, timeline_, 1, ambience);
        drawPieces(surface, geometry, timeline_, Pieces::Ordinary, {ambience});
        {
            const ScopedClip confined(surface, room);
            effects_.draw(surface);
        }
        drawPieces(surface, geometry, timeline_, Pieces::Special,
                   {.ambience = ambience, .springs = SpringClock{}});
        if (const auto way = windUp()) drawHand(surface, geometry, move_, *way);
    }

private:
    static GridGame startOf(GridExample example) {
        const auto rows = split(example.rows, "/");
        // Nothing refills, so that only the lesson's own matches are seen.
        GridRules rules{.specials = true, .combos = true, .refill = false};
        if (!example.goal.empty()) rules.goals.add(parseGoal(example.goal));
        return {{rules, parseLevelRows({rows.begin(), rows.end()})}, Random(1)};
    }

    [[nodiscard]] BoardGeometry geometryIn(Rect room) const {
        return BoardGeometry::fit(start_.position().board.size(), room);
    }

    void rewind() override { timeline_.jumpTo(start_.position().board); }
    void play(Rect /*room*/) override {
        timeline_.addSwap(move_);
        timeline_.addOutcome(GridGame(start_).play(move_));
    }
    void animate(Tick tick, Rect room) override {
        effects_.advance(tick);
        timeline_.advance(
            tick, [&](const Phase& phase) { addPhaseEffects(effects_, phase, geometryIn(room)); });
    }

    GridGame start_;
    Swap move_;
    Timeline timeline_;
    Effects effects_;
};

class RowDemo final : public Demo {
public:
    explicit RowDemo(RowExample example)
        : start_(startOf(example)), move_{Seat::One, example.gap}, view_(start_, Seat::One) {}

    void draw(Surface& surface, Rect room, Ambience /*ambience*/) const override {
        const Tray tray = trayIn(room);
        view_.draw(surface, tray);
        if (const auto way = windUp()) {
            const Point from = tray.pointAt(-0.55F);
            const Point at = from + (tray.pointAt(real(move_.gap) + 0.5F) - from) * *way -
                             Point{0, 14 * thereAndBack(*way)};
            GemCanvas canvas(surface, tray.slot());
            start_.hand.draw(canvas, at.x, at.y);
        }
        effects_.draw(surface);
    }

private:
    static RowPosition startOf(RowExample example) {
        RowPosition position{.rules = rulesFor(example.rules),
                             .rows = {{parseRow(example.row), {}}},
                             .hand = parseGem(example.piece)};
        position.scores[Seat::One] =
            position.rules.scoresRuns() ? 0 : position.rows[Seat::One].score();
        return position;
    }

    static Tray trayIn(Rect room) { return Tray::lying(room.inset(theme::gap, 0), 7); }

    void rewind() override { view_.jumpTo(start_); }
    void play(Rect room) override { view_.show(start_.preview(move_), effects_, trayIn(room)); }
    void animate(Tick tick, Rect room) override {
        effects_.advance(tick);
        view_.takeBurst(effects_, trayIn(room));
        view_.advance(tick, 0);
    }

    RowPosition start_;
    RowMove move_;
    RowView view_;
    Effects effects_;
};

} // namespace

std::unique_ptr<Demo> Demo::of(const HelpItem& item) {
    if (const auto* row = std::get_if<RowExample>(&item.example))
        return std::make_unique<RowDemo>(*row);
    return std::make_unique<GridDemo>(std::get<GridExample>(item.example));
}

bool Demo::advance(Tick tick, Rect room, bool repeats) {
    if (!repeats && age_ > 0.4F && age_ < 0.6F) return false;
    const float before = std::exchange(age_, age_ + std::min(tick.paced, 0.1F));
    if (before < moveAt && age_ >= moveAt) play(room);
    if (age_ >= loopSeconds) {
        rewind();
        age_ = 0;
    }
    animate(tick, room);
    return true;
}

std::optional<float> Demo::windUp() const {
    return age_ < moveAt ? std::optional(easeInOut(progressOf(age_, moveAt - 0.6F, 0.6F)))
                         : std::nullopt;
}

} // namespace gemline::ui
