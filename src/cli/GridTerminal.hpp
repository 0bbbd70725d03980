#pragma once

#include "cli/TerminalGame.hpp"

namespace gemline::cli {

class GridTerminal final : public TerminalGame {
public:
    GridTerminal(const Console& console, Profile& profile, GridSession game);

private:
    [[nodiscard]] Session session() const override { return game_; }
    [[nodiscard]] std::string_view howToMove() const override;
    void show() override;
    bool tryMove(std::string_view text) override;

    void report(const GridTurn& turn) const;
    void introduceLevel() const;
    void explainTerrain() const;
    void hint();
    void share(std::string_view name) const;

    GridSession game_;
};

} // namespace gemline::cli
