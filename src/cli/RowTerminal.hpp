#pragma once

#include "cli/TerminalGame.hpp"

namespace gemline::cli {

class RowTerminal final : public TerminalGame {
public:
    RowTerminal(const Console& console, Profile& profile, RowSession game);

private:
    [[nodiscard]] Session session() const override { return game_; }
    [[nodiscard]] std::string_view howToMove() const override;
    void show() override;
    bool tryMove(std::string_view text) override;
    void proceed() override;

    void play(RowMove move);
    void hint();
    void rename(std::string_view name);
    void startRematch();
    void review() const;

    RowSession game_;
};

} // namespace gemline::cli
