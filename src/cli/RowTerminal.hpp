#pragma once

#include "cli/DuelTerminal.hpp"

namespace gemline::cli {

class RowTerminal final : public DuelTerminal<RowPosition> {
public:
    RowTerminal(const Console& console, Profile& profile, RowSession session);

private:
    [[nodiscard]] std::string_view howToMove() const override;
    bool tryMove(std::string_view text) override;
    void report(const std::string& mover, const RowTurn& turn) const override;
    void showHint(const RowPosition& position) const override;
    void showReview() const override;
};

} // namespace gemline::cli
