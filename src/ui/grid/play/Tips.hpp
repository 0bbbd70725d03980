#pragma once

#include "ui/grid/board/BoardPainter.hpp"
#include "ui/shell/Shell.hpp"

namespace gemline::ui {

/// Help that comes unasked: the first game's lessons, a level's lesson, and a move that glints
/// when the player has long made none. None of it is the hint's, so none marks a game as assisted.
class Tips {
public:
    /// The game must outlive it.
    Tips(Shell& shell, const GridSession& game);

    void noteMove();
    /// For each frame in which the board is at rest. @returns whether the picture changed.
    bool advance(Tick tick, const GridSession& game);

    [[nodiscard]] std::optional<Swap> glinting() const { return glinting_; }
    /// The move that the first lesson points at.
    [[nodiscard]] std::optional<Swap> taught() const { return tip_ ? tip_->hand : std::nullopt; }
    /// Mostly empty.
    [[nodiscard]] std::string words() const { return tip_ ? tip_->words() : ""; }
    /// What it points at on the board.
    void draw(Surface& surface, const BoardGeometry& geometry) const;

private:
    struct Tip {
        std::function<std::string()> words;
        std::string_view lesson{}; ///< The name by which it is given only once, if it is.
        std::optional<Swap> hand{};
        std::optional<Cell> ring{};
    };

    bool explainMechanic(const Board& board);
    bool explainSpecial(const Board& board);

    Shell* shell_;
    std::optional<Tip> tip_;
    std::optional<Swap> glinting_;
    float idle_ = 0;
};

} // namespace gemline::ui
