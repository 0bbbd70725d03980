#pragma once

#include "cli/Console.hpp"
#include "cli/PastedCode.hpp"
#include "core/profile/Profile.hpp"
#include "core/save/GameFiles.hpp"

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gemline::cli {

/// The prompt that both games are played at: it reads commands, saves, and shows the position.
class TerminalGame {
public:
    virtual ~TerminalGame() = default;
    TerminalGame(const TerminalGame&) = delete;
    TerminalGame(TerminalGame&&) = delete;
    TerminalGame& operator=(const TerminalGame&) = delete;
    TerminalGame& operator=(TerminalGame&&) = delete;

    struct Outcome {
        int status = 0; ///< To exit with: 1 if the last save that was asked for failed.
        std::optional<OpenedGame> next{}; ///< From a code that was pasted.
    };

    /// Until "quit", the end of the input, or a code that opens.
    Outcome run();

protected:
    struct Command {
        std::string_view usage; ///< Its first word is the command's name.
        std::string_view help;
        std::function<void(std::string_view argument)> act;
    };

    TerminalGame(const Console& console, Profile& profile);

    [[nodiscard]] const Console& console() const { return console_; }
    [[nodiscard]] Profile& profile() const { return profile_; }
    void add(Command command) { commands_.push_back(std::move(command)); }

    /// Saves the game and shows its position.
    void changed();
    void autosave();

    /// Adds undo and redo.
    template <class Game>
    void addHistoryCommands(Game& game) {
        add({"undo", "Take back a move", [this, &game](std::string_view /*argument*/) {
                 if (!game.canUndo()) return console_.say("There is nothing to undo.");
                 game.undo();
                 changed();
             }});
        add({"redo", "Play it again", [this, &game](std::string_view /*argument*/) {
                 if (!game.canRedo()) return console_.say("There is nothing to redo.");
                 game.redo();
                 changed();
             }});
    }

private:
    [[nodiscard]] virtual Session session() const = 0;
    [[nodiscard]] virtual std::string_view howToMove() const = 0;
    virtual void show() = 0;

    /// @returns false if the text is not a move at all.
    virtual bool tryMove(std::string_view text) = 0;

    /// Tells what has happened while the player was away.
    virtual void recap() {}
    /// Whatever happens without the player's word.
    virtual void proceed() {}

    void obey(std::string_view line);
    void offerMove(std::string_view line);
    void paste(std::string_view line);
    void warnOfCostOfHelp();
    void help() const;
    void save(std::string_view name);
    void passOnNotices();

    Console console_;
    Profile& profile_;
    std::vector<Command> commands_;
    std::filesystem::path warnedOf_; ///< The file that `save` may replace, if it comes next.
    std::map<std::filesystem::path, std::optional<Session>> savedTo_;
    std::optional<GameId> warnedIn_;
    PastedCode pasted_;
    std::optional<OpenedGame> next_;
    bool quitting_ = false;
    bool saveFailed_ = false;
};

} // namespace gemline::cli
