#pragma once

#include "core/grid/versus/VersusReview.hpp"
#include "ui/players/DuelAnalysis.hpp"
#include "ui/shell/Screen.hpp"
#include "ui/versus/VersusPanels.hpp"

namespace gemline::ui {

/// Steps through a finished game of Versus. Any move can be tried on the board, and is then judged
/// and played out. At a human's mistake it keeps the better move back, until that has been found
/// or asked for.
class VersusReviewScreen final : public Screen {
public:
    /// The game must have a move.
    VersusReviewScreen(Shell& shell, VersusSession game, std::optional<std::size_t> move);

    bool advance(Tick tick) override;
    [[nodiscard]] const World* world() const override { return &worldOfVersus(game_); }

private:
    /// A move that has been played out on the board.
    struct Trial {
        std::size_t rank;
        std::optional<Swap> reply{}; ///< The greediest, if the turn has passed.
        SureGain replyGain{};
        bool wasTried = false; ///< As against chosen from the list.
    };

    [[nodiscard]] Box layout() override;
    void drawBehind(Surface& surface) const override;
    void drawInFront(Surface& surface) const override;
    [[nodiscard]] AccessibleItems describeDrawing() const override;
    void react(const Input& input) override;

    [[nodiscard]] const VersusReview& review() const { return analysis_.review(); }
    [[nodiscard]] bool isReady() const { return !review().empty(); }
    [[nodiscard]] const SwapVerdict& verdict() const { return review().at(current_); }
    [[nodiscard]] std::vector<std::size_t> humanMistakes() const;
    [[nodiscard]] std::optional<Swap> markedMove() const;
    [[nodiscard]] Box navigation();
    [[nodiscard]] Box scores() const;
    [[nodiscard]] Box comment() const;
    [[nodiscard]] std::string judgement() const;
    [[nodiscard]] Box ranking();
    [[nodiscard]] Box rankedMove(std::size_t rank);
    [[nodiscard]] Box steps();
    [[nodiscard]] Action nextStep();

    void goTo(std::size_t move);
    void goToNextMistake();
    void choose(std::size_t rank);
    void playOut(std::size_t rank, bool wasTried);
    void putBack();

    VersusSession game_;
    std::optional<std::size_t> firstMove_;
    DuelAnalysis<VersusPosition, VersusReview> analysis_;
    VersusView view_;
    std::size_t current_ = 0;
    std::size_t chosen_ = 0; ///< The rank of the move that the board points at.
    std::optional<Trial> trial_;
    bool hidesAnswer_ = false;
};

} // namespace gemline::ui
