#include "cli/TerminalGame.hpp"

#include "cli/ByCode.hpp"
#include "core/profile/ReceiveCode.hpp"
#include "core/save/WriteGameFile.hpp"
#include "core/standing/CostOfHelp.hpp"
#include "core/util/Overloaded.hpp"
#include "core/util/Text.hpp"

#include <algorithm>

namespace gemline::cli {

namespace {

std::string spelledOut(const std::string& word) {
    constexpr auto abbreviations = std::to_array<Entry<std::string_view, std::string_view>>(
        {{"h", "hint"}, {"u", "undo"}, {"q", "quit"}, {"?", "help"}});
    for (const auto& [abbreviation, command] : abbreviations) {
        if (word == abbreviation) return std::string(command);
    }
    return word;
}

} // namespace

TerminalGame::TerminalGame(const Console& console, Profile& profile)
    : console_(console), profile_(profile) {
    add({"help", "Show this", [this](std::string_view /*argument*/) { help(); }});
    add({"show", "Show the position again", [this](std::string_view /*argument*/) { show(); }});
    add({"save FILE", "Save to a file; a name that ends in .json keeps the whole game",
         [this](std::string_view name) { save(name); }});
    add({"quit", "Leave; --resume goes on from here",
         [this](std::string_view /*argument*/) { quitting_ = true; }});
}

TerminalGame::Outcome TerminalGame::run() {
    passOnNotices();
    console_.say("{}\nType help for the commands.", howToMove());
    recap();
    show();
    while (!quitting_) {
        proceed();
        warnOfCostOfHelp();
        console_.out << "> ";
        const auto line = console_.readLine();
        if (!line) break;
        if (line->tooLong) console_.say("That line is longer than {} bytes.", longestLine);
        if (!line->text.empty()) obey(line->text);
    }
    if (!quitting_) console_.out << '\n';
    profile_.close();
    passOnNotices();
    return {saveFailed_ ? 1 : 0, std::move(next_)};
}

/// A question would take the next line of a script's input for its answer, so this is said ahead.
void TerminalGame::warnOfCostOfHelp() {
    const auto prize =
        costOfHelp(session(), HelpKind::Hint, profile_.records(), profile_.standing());
    if (!prize || std::exchange(warnedIn_, idOf(session())) == idOf(session())) return;
    std::visit(
        Overloaded{[this](DailyGold /*tag*/) {
                       console_.say("A hint or undo puts this day's gold out of reach for good.");
                   },
                   [this](PuzzleGold /*tag*/) {
                       console_.say("After a hint, this puzzle stays marked as assisted.");
                   },
                   [this](RatedWin /*tag*/) {
                       console_.say(
                           "After a hint or undo, only a loss would count for your rating.");
                   },
                   [this](const Badge& badge) {
                       console_.say("A hint or undo costs this game the badge {}.", badge.title);
                   }},
        *prize);
}

void TerminalGame::changed() {
    autosave();
    show();
}

void TerminalGame::autosave() {
    profile_.save(session());
    passOnNotices();
}

void TerminalGame::obey(std::string_view line) {
    // A friend's message may well begin with such a word as "resign".
    if (pasted_.isSurelyCode(line)) return paste(line);
    std::string_view argument = line;
    const std::string name = spelledOut(lowerCase(takeWord(argument)));
    if (name != "save") warnedOf_.clear();
    const auto command = std::ranges::find(commands_, name, [](const Command& known) {
        return known.usage.substr(0, known.usage.find(' '));
    });
    if (command != commands_.end()) {
        command->act(trimmed(argument));
    } else if (pasted_.mayContinue(line)) {
        paste(line);
    } else {
        offerMove(line);
    }
}

void TerminalGame::offerMove(std::string_view line) {
    const Session game = session();
    if (isOver(game)) {
        console_.say("The game is over. Type help for what you can still do, or quit.");
    } else if (const Duel* duel = duelIn(game); duel != nullptr && duel->isFriendToMove()) {
        printWhoseTurn(console_, *duel);
    } else if (!tryMove(line)) {
        console_.say("{} is not a move or a command. {}", excerpt(line), howToMove());
    }
}

void TerminalGame::paste(std::string_view line) {
    try {
        const std::optional<Code> code = pasted_.add(line);
        if (!code) return console_.say("This code is cut short so far. Paste the rest of it.");
        OpenedGame game = openGame(*code);
        profile_.refresh();
        receiveCode(game, profile_);
        next_ = std::move(game);
        quitting_ = true;
    } catch (const CodeError& error) {
        console_.say("{}.", error.what());
    }
}

void TerminalGame::help() const {
    console_.say("{}", howToMove());
    for (const Command& command : commands_)
        console_.say("  {:<12}{}", command.usage, command.help);
    console_.say("For short: h is hint, u undo, q quit and ? help.");
    console_.say("To open a friend's code or link, paste it here.");
}

void TerminalGame::save(std::string_view name) {
    name = trimmed(name, "\"'");
    if (name.empty() || !isUtf8Text(name)) return console_.say("Name a file: save game.json");
    try {
        const std::filesystem::path path = typedPath(name);
        const auto loss = lossFromWriting(session(), path, savedTo_[path]);
        if (loss && std::exchange(warnedOf_, path) != path) {
            throw FileError(
                fmt::format("Not saved: it holds {}. Save again to replace it", describe(*loss)),
                path);
        }
        console_.say("{}", writeGameFile(session(), path).detail);
        savedTo_[path] = session();
        warnedOf_.clear();
        saveFailed_ = false;
    } catch (const FileError& error) {
        console_.err << describe(error) << '\n';
        saveFailed_ = true;
    }
}

void TerminalGame::passOnNotices() {
    for (const Notice& notice : profile_.takeNotices()) console_.err << notice.detail << '\n';
}

} // namespace gemline::cli
