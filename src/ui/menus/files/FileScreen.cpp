#include "ui/menus/files/FileScreen.hpp"

#include "core/util/Overloaded.hpp"
#include "ui/controls/Form.hpp"
#include "ui/draw/Theme.hpp"

#include <fmt/format.h>

#include <utility>

namespace gemline::ui {
namespace {

namespace fs = std::filesystem;

constexpr float entryHeight = 36;
constexpr std::size_t longestPath = 1024;

/// A name with no extension will be given ".json".
bool namesGridFile(std::string_view name) {
    const fs::path path = pathFromUtf8(trimmed(name));
    return path.has_extension() && !isNamedAsSavedGame(path);
}

std::string usualNameFor(const Session& game) {
    return fmt::format("gem-{}.json", nameOf(kindOf(game)));
}

/// An extension with nothing before it would be taken for the name of a hidden file.
std::string withExtension(std::string_view name, const char* extension, const Session& game) {
    fs::path path = pathFromUtf8(trimmed(name));
    if (!path.has_filename()) path /= usualNameFor(game);
    return toUtf8(path.replace_extension(extension));
}

/// The end of a path says more than its start.
std::string tailOf(const fs::path& folder) {
    constexpr int longest = 40;
    const std::string whole = toUtf8(folder);
    std::string_view tail = whole;
    while (characterCount(tail) > longest) tail = withoutFirstCharacter(tail);
    return (tail.size() < whole.size() ? "…" : "") + std::string(tail);
}

} // namespace

FileScreen::FileScreen(Shell& shell, std::optional<Session> gameToSave)
    : Screen(shell), game_(std::move(gameToSave)), listing_{shell.lastFolder()},
      name_(game_ ? usualNameFor(*game_) : "") {
    enter(listing_.folder);
}

bool FileScreen::advance(Tick /*tick*/) {
    try {
        auto outcome = job_.take();
        if (!outcome) return false;
        follow(std::move(*outcome));
    } catch (const FileError& error) {
        explain(error);
    }
    return true;
}

Controls FileScreen::controls() {
    Form form(shell().area(), {740, 568}, game_ ? "Save to a file" : "Open a file", back());
    form.action(Look::Primary, game_ ? "Save" : "Open", [this] { confirm(); }).enabled =
        !name_.empty() && !mayReplace_;
    // In a place of its own, so that a double click on Save does not answer the question.
    form.action(mayReplace_ ? Look::Primary : Look::Hidden, "Replace", [this] { confirm(); });
    addPlaces(form);
    Rect& body = form.body();
    const Rect note = body.cutBottom(54, 6);
    addNameAndFormat(form, body.cutBottom(theme::controlHeight, 10));

    form.add({problem_.empty() ? Look::Note : Look::Warning, note.inset(2, 0),
              problem_.empty() ? advice() : problem_});
    addEntries(form, body);
    return form.done();
}

const char* FileScreen::advice() const {
    if (game_ && fitsAGridFile(*game_) && namesGridFile(name_))
        return "A grid file holds plain colours only: no special gems, score or moves.";
    if (game_) return "A saved game holds everything, with the moves to undo.";
    if (listing_.isSetAside)
        return "An unfinished game is kept here when you start another of its mode.";
    return "Open a saved game, a level, or a grid file to play on its board. Files that are not "
           ".json, .txt or .csv open by their typed name.";
}

void FileScreen::addPlaces(Form& form) {
    Rect line = form.line();
    const fs::path& folder = listing_.folder;
    const auto place = [&](const char* text, float width, const fs::path& path) {
        form.add({.rect = line.cutRight(width, theme::gap),
                  .text = text,
                  .press = [this, path] { enter(path); },
                  .enabled = path != folder && !path.empty()});
    };
    place("Set aside", 110, listing_.setAside);
    place("Home", 80, listing_.home);
    place("Up", 60, folder.parent_path());
    form.add({Look::Label, line.inset(4, 0), tailOf(folder)});
}

void FileScreen::addNameAndFormat(Form& form, Rect rect) {
    if (game_ && kindOf(*game_) == GameKind::Grid) {
        form.choice(rect.cutRight(270, theme::gap), {"Saved game", "Grid file"},
                    namesGridFile(name_) ? 1 : 0, [this](int index) {
                        rename(withExtension(name_, index == 0 ? ".json" : ".txt", *game_));
                    });
    }
    form.add({.look = Look::Field,
              .rect = rect,
              .text = name_,
              // Nor does a second Enter.
              .press =
                  [this] {
                      if (!mayReplace_) confirm();
                  },
              .wantsFocus = true,
              .edit = [this](const std::string& name) { return rename(name); },
              .placeholder = "Type a name or a path"});
}

void FileScreen::addEntries(Form& form, Rect rect) {
    if (listing_.entries.empty() && !job_.isRunning())
        form.add(
            {Look::Label, rect.cutTop(entryHeight).inset(12, 0), "No saved games or boards here."});
    Rect list = scroller().place(rect.inset(-4), real(listing_.entries.size()) * entryHeight);
    for (const FolderEntry& entry : listing_.entries) {
        const std::string text = entry.summary.empty()
                                     ? printable(entry.name) + (entry.isFile ? "" : "/")
                                     : entry.summary;
        form.add(scroller().inList({Look::Entry, list.cutTop(entryHeight - 4, 4), text,
                                    [this, entry] { choose(entry); }}));
    }
}

void FileScreen::enter(const fs::path& folder) {
    if (isNameConfirmed_) return;
    job_.start(
        [folder, data = profile().location()] { return FileOutcome(listingOf(folder, data)); });
}

void FileScreen::show(FolderListing listing) {
    shell().lastFolder() = listing.folder;
    const bool isAnother = listing.folder != listing_.folder;
    listing_ = std::move(listing);
    if (isNameConfirmed_) name_.clear();
    rename(name_);
    scroller().rewind();
    if (isAnother) resetFocus();
}

Complaint FileScreen::rename(std::string name) {
    if (name.size() > longestPath) return "That is too long for a file's name.";
    name_ = std::move(name);
    problem_.clear();
    mayReplace_ = false;
    return std::nullopt;
}

void FileScreen::choose(const FolderEntry& entry) {
    if (!entry.isFile) return enter(listing_.folder / pathFromUtf8(entry.name));
    rename(entry.name);
    resetFocus();
    if (!game_) confirm();
}

void FileScreen::confirm() {
    if (trimmed(name_).empty() || isNameConfirmed_) return;
    isNameConfirmed_ = true;
    const FileChoice choice{listing_.folder / typedPath(trimmed(name_)), profile().location(),
                            game_, mayReplace_};
    job_.start([choice] { return carryOut(choice); });
}

void FileScreen::follow(FileOutcome outcome) {
    std::visit(Overloaded{[this](FolderListing& listing) { show(std::move(listing)); },
                          [this](FileSaved& saved) {
                              shell().notify(saved.notice.brief);
                              shell().back();
                          },
                          [this](FileInTheWay& obstacle) {
                              problem_ = obstacle.question;
                              mayReplace_ = true;
                          },
                          [this](FileToOpen& file) {
                              shell().playWhenReady(
                                  {[path = file.path] { return openGame(path, {}); },
                                   [this](const FileError& error) { explain(error); }});
                          }},
               outcome);
    isNameConfirmed_ = false;
}

void FileScreen::explain(const FileError& error) {
    isNameConfirmed_ = false;
    problem_ = describe(FileError(error.what(), error.path().filename(), error.line()));
}

} // namespace gemline::ui
