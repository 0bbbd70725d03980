#pragma once

#include "core/grid/versus/VersusReview.hpp"
#include "ui/players/ComputerPlayer.hpp"
#include "ui/players/FriendsTurn.hpp"
#include "ui/shell/GameScreen.hpp"
#include "ui/versus/VersusCommentary.hpp"
#include "ui/versus/VersusPanels.hpp"

namespace gemline::ui {

/// A game of Versus. A move changes the game at once; the view then shows it.
class VersusScreen final : public GameScreen {
public:
    VersusScreen(Shell& shell, VersusSession game);

    bool advance(Tick tick) override;
    void leave() override { view_.board().deselect(); }
    [[nodiscard]] const World* world() const override { return &worldOfVersus(game_); }
    [[nodiscard]] Rect hiddenScenery() const override { return view_.board().hiddenScenery(); }
    [[nodiscard]] bool showsNotices() const override { return true; }

private:
    [[nodiscard]] Box layout() override;
    void drawBehind(Surface& surface) const override;
    void drawInFront(Surface& surface) const override;
    [[nodiscard]] AccessibleItems describeDrawing() const override;
    void react(const Input& input) override;

    [[nodiscard]] Session session() const override { return game_; }
    void markAssisted() override { game_.markAssisted(); }
    void undo() override;
    void redo() override;
    void giveUp() override;

    /// Not while the other player's last move is still being shown.
    [[nodiscard]] bool takesMoves() const {
        return game_.isHumanHereToMove() &&
               view_.seen().turnsPlayed == game_.position().turnsPlayed;
    }
    [[nodiscard]] bool isMoving() const { return !view_.isAtRest() || friendsTurn_.isUnderWay(); }
    [[nodiscard]] Suggestions suggestions() const;
    [[nodiscard]] Box buttons();
    [[nodiscard]] Box message() const;
    [[nodiscard]] std::string adviceToTheMover() const;

    void play(Swap swap);
    void show(const VersusTurn& turn, const VersusPosition& after);
    void showFriendsMove(Tick tick);
    void changed();
    void jump();
    void askForHint();
    bool think(Tick tick);
    bool catchUp();
    void greetTurn();
    bool awaitResult(Tick tick);
    void showResult();

    VersusSession game_;
    FriendsTurn friendsTurn_;
    VersusView view_;
    Worded<VersusCommentary> commentary_;
    ComputerPlayer<VersusPosition> computer_;
    Job<RatedSwap> hintSearch_;
    std::optional<RatedSwap> hint_;
    int greetedTurn_ = view_.seen().turnsPlayed;
    bool isCommentaryBehind_ = true;
    float idle_ = 0;        ///< In seconds, on a person's turn.
    float untilResult_ = 0; ///< In seconds; negative once it has been shown.
};

} // namespace gemline::ui
