#pragma once

#include "core/row/coach/Verdict.hpp"
#include "ui/players/ComputerPlayer.hpp"
#include "ui/players/FriendsTurn.hpp"
#include "ui/row/play/Commentary.hpp"
#include "ui/row/table/RowTable.hpp"
#include "ui/row/table/TableLayout.hpp"
#include "ui/shell/GameScreen.hpp"
#include "ui/shell/HintSearch.hpp"

namespace gemline::ui {

/// A game of Gem Row. A move changes the game at once; the table then shows it.
class RowScreen final : public GameScreen {
public:
    RowScreen(Shell& shell, RowSession game);

    bool advance(Tick tick) override;
    [[nodiscard]] const World* world() const override { return &worldNamed("table"); }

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

    [[nodiscard]] TablePlaces places() const {
        return tablePlaces(controls(), shape(), table_.longestRow());
    }
    /// Whether the table has yet to show a move that has been made.
    [[nodiscard]] bool isMoving() const { return unshown_ || friendsTurn_.isUnderWay(); }
    [[nodiscard]] bool isHumansTurn() const { return !isMoving() && game_.isHumanHereToMove(); }
    [[nodiscard]] std::optional<RowMove> aimOfMover() const;
    [[nodiscard]] Box buttons();
    [[nodiscard]] TableMessage message() const;
    [[nodiscard]] TableMessage messageToTheMover() const;
    [[nodiscard]] std::vector<Mark> marks() const;
    [[nodiscard]] std::string lastMove() const;
    /// Empty on a wide table, where it is told beside its player.
    [[nodiscard]] std::string lastMoveForCard() const {
        return shape() == Shape::Wide ? "" : lastMove();
    }
    [[nodiscard]] std::string forecastNote() const;

    bool tutorObjectsTo(RowMove move);
    void play(RowMove move);
    bool showFriendsMove(Tick tick);
    bool showMoveIfSaved();
    void comment();
    void changed();
    void jump();
    void askForHint();
    bool think(Tick tick);
    void awaitResult(Tick tick);
    void showResult();

    RowSession game_;
    FriendsTurn friendsTurn_;
    RowTable table_;
    Worded<Commentary> commentary_;
    ComputerPlayer<RowPosition> computer_;
    HintSearch<RowMove> hint_;
    Worded<std::string> advice_;
    std::optional<MoveVerdict> doubted_; ///< The move that the tutor last asked about.
    std::optional<RowMove> unshown_;     ///< Played, and on its way to the disk.
    std::vector<KeyPress> typedAhead_;   ///< Meanwhile. They are meant for the position after it.
    float sinceEnd_ = 0;
    bool hasShownResult_ = false;
};

} // namespace gemline::ui
