#pragma once

#include "ui/shell/Screen.hpp"

#include <optional>
#include <set>
#include <string>

namespace gemline::ui {

/// The front page of Gem Row or of Versus: whom to play, and how. The choices live in the settings.
class RivalsScreen final : public Screen {
public:
    RivalsScreen(Shell& shell, GameKind game) : Screen(shell), game_(game) {}

    [[nodiscard]] const World* world() const override { return &worldNamed("table"); }
    void arrive() override;

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] DuelKind kind() const;
    [[nodiscard]] PerSeat<Player> players() const;
    [[nodiscard]] const PlayerRating& rating() const;
    /// Empty until there is a rating.
    [[nodiscard]] std::optional<Opponent> suitedRival() const;
    /// The game that a new one would displace, or null.
    [[nodiscard]] const UnfinishedGame* waiting() const;

    [[nodiscard]] Box opponents();
    [[nodiscard]] Box opponentTile(const Player& opponent);
    [[nodiscard]] Boxes aboutOpponent() const;
    [[nodiscard]] Box rules();
    [[nodiscard]] Box namesAndMatch();
    [[nodiscard]] Box extras();
    [[nodiscard]] Box waitingNote() const;
    [[nodiscard]] Boxes actions();

    GameKind game_;
    bool isByLink_ = false; ///< It is not remembered, since each such game is sent to someone.
    std::set<DuelKind> ratedGamesWaiting_;
};

} // namespace gemline::ui
