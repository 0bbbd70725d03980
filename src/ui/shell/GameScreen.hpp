#pragma once

#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// What the two boards share: saving, the pause menu, and the usual buttons and keys.
class GameScreen : public Screen {
public:
    using Screen::Screen;

    /// Icons, with their captions unless room is short.
    [[nodiscard]] static Box actionBar(std::vector<Action> actions, bool hasCaptions);

    void followProfile() override;

protected:
    /// It also explains "assisted", the first time that a game is.
    void autosave();
    /// Whether the last autosave() is on the disk. A move is not shown to its end before then, so
    /// that a kill loses none that the player has seen.
    [[nodiscard]] bool isSaved() const { return profile().isDone(lastSave_); }
    /// Does `take` at once or, if that would cost a prize, when the player has agreed.
    void offerHelp(HelpKind help, std::function<void()> take);
    void pause();

    /// Undo, Redo and Menu.
    [[nodiscard]] std::vector<Action> commonActions(bool canUndo, bool canRedo);
    /// The buttons of a game by code: Share or Paste when that is the next step, and Menu.
    /// Nothing is shared while `isMoving`. `result` is offered once the game is over.
    /// In a column, the next step stands above the rest.
    [[nodiscard]] Box barByCode(const Duel& game, bool isMoving, Action result, bool hasCaptions,
                                Flow flow = Flow::Row);
    /// The keys that have no button.
    [[nodiscard]] Boxes commonShortcuts(bool canRedo);

private:
    [[nodiscard]] Action menuAction();

    [[nodiscard]] virtual Session session() const = 0;
    virtual void markAssisted() = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;

    /// Resign, or end the game where it stands.
    virtual void giveUp() = 0;

    Profile::Ticket lastSave_{};
};

} // namespace gemline::ui
