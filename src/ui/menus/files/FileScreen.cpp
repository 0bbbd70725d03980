#include "ui/menus/files/FileScreen.hpp"

#include "core/util/Overloaded.hpp"
#include "core/util/Text.hpp"
#include "words/NoticeWords.hpp"

#include <utility>

namespace gemline::ui {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longestPath = 1024;

} // namespace

FileScreen::FileScreen(Shell& shell, std::optional<FileContent> content)
    : Screen(shell), content_(std::move(content)), listing_{shell.lastFolder()},
      name_(content_ ? usualNameFor(*content_) : "") {
    enter(listing_.folder);
}

bool FileScreen::advance(Tick /*tick*/) {
    auto previews = previewJob_.take();
    if (previews) showPreviews(std::move(*previews));
    try {
        auto outcome = job_.take();
        if (!outcome) return previews.has_value();
        follow(std::move(*outcome));
    } catch (const FileError& error) {
        explain(error);
    }
    return true;
}

void FileScreen::enter(const fs::path& folder) {
    if (isNameConfirmed_) return;
    job_.start([folder] { return FileOutcome(listingOf(folder)); });
}

void FileScreen::show(FolderListing listing) {
    shell().lastFolder() = listing.folder;
    const bool isAnother = listing.folder != listing_.folder;
    listing_ = std::move(listing);
    if (isNameConfirmed_) name_.clear();
    rename(name_);
    previews_.clear();
    if (isBrowsing_) findPreviews();
    if (isAnother) resetFocus();
}

void FileScreen::findPreviews() {
    previewJob_.startStoppable(
        [listing = listing_](const IsWanted& isWanted) { return previewsOf(listing, isWanted); });
}

/// Their cards take the place of their lines.
void FileScreen::showPreviews(std::vector<GamePreview> previews) {
    previews_ = std::move(previews);
    for (const GamePreview& preview : previews_)
        std::erase_if(listing_.entries, [name = toUtf8(preview.path.filename())](
                                            const FolderEntry& any) { return any.name == name; });
}

Complaint FileScreen::rename(std::string name) {
    if (name.size() > longestPath) return tr("That is too long for a file's name.");
    name_ = std::move(name);
    problem_.clear();
    obstacle_.reset();
    return std::nullopt;
}

void FileScreen::choose(const FolderEntry& entry) {
    if (!entry.isFile) return enter(listing_.folder / pathFromUtf8(entry.name));
    rename(entry.name);
    resetFocus();
    if (!content_) confirm();
}

void FileScreen::confirm() {
    if (trimmed(name_).empty() || isNameConfirmed_) return;
    isNameConfirmed_ = true;
    const FileChoice choice{listing_.folder / typedPath(trimmed(name_)), content_,
                            obstacle_.has_value()};
    job_.start([choice] { return carryOut(choice); });
}

void FileScreen::follow(FileOutcome outcome) {
    std::visit(Overloaded{[this](FolderListing& listing) { show(std::move(listing)); },
                          [this](FileSaved& saved) {
                              shell().notify(saved.notice ? briefOf(*saved.notice)
                                                          : tr("Progress exported."));
                              shell().back();
                          },
                          [this](FileInTheWay& obstacle) { obstacle_ = std::move(obstacle); },
                          [this](FileToOpen& file) {
                              shell().openFile(file.path, std::bind_front(readTextFile, file.path),
                                               [this](const FileError& error) { explain(error); });
                          }},
               outcome);
    isNameConfirmed_ = false;
}

void FileScreen::explain(const FileError& error) {
    isNameConfirmed_ = false;
    obstacle_.reset();
    problem_ = describe(FileError(error.what(), error.path().filename(), error.line()));
}

} // namespace gemline::ui
