#pragma once

#include "core/game/Seat.hpp"
#include "ui/draw/Surface.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace gemline::ui {

/// How a duel stood after each move.
class MoveGraph {
public:
    struct Move {
        float height = 0.5F; ///< From 0, the second seat's best, to 1, the first seat's.
        std::optional<Seat> mistakeBy{};
    };
    /// For the bottom, the middle and the top.
    using Scale = std::array<std::string, 3>;

    /// There must be a move.
    MoveGraph(Rect rect, std::vector<Move> moves, Scale labels)
        : scale_(rect.height < heightForAScale ? Rect{} : rect.cutLeft(40, 4)), plot_(rect),
          moves_(std::move(moves)), labels_(std::move(labels)) {}

    [[nodiscard]] std::optional<std::size_t> moveAt(Point point) const;
    void draw(Surface& surface, std::size_t current) const;

private:
    static constexpr float heightForAScale = 60;

    [[nodiscard]] Rect columnOf(std::size_t move) const {
        return plot_.column(static_cast<int>(move), static_cast<int>(moves_.size()));
    }
    [[nodiscard]] float levelOf(float height) const {
        return plot_.inset(0, scale_.width > 0 ? 9 : 5).at(0, 1 - height).y;
    }
    [[nodiscard]] Point pointOf(std::size_t move) const {
        return {columnOf(move).centre().x, levelOf(moves_[move].height)};
    }
    void drawScale(Surface& surface) const;
    void drawMistakes(Surface& surface) const;

    Rect scale_;
    Rect plot_;
    std::vector<Move> moves_;
    Scale labels_;
};

} // namespace gemline::ui
