#pragma once

#include "cli/DuelTerminal.hpp"

namespace gemline::cli {

class VersusTerminal final : public DuelTerminal<VersusPosition> {
public:
    VersusTerminal(const Console& console, Profile& profile, VersusSession session);

private:
    [[nodiscard]] std::string_view howToMove() const override;
    bool tryMove(std::string_view text) override;
    void report(const std::string& mover, const VersusTurn& turn) const override;
    void showHint(const VersusPosition& position) const override;
    void showReview() const override;
};

} // namespace gemline::cli
