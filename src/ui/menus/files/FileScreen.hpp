#pragma once

#include "ui/menus/files/FileChoice.hpp"
#include "ui/shell/Job.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Chooses a file, by browsing or by typing a path, and opens it or saves to it.
class FileScreen final : public Screen {
public:
    /// With nothing to save, it opens.
    FileScreen(Shell& shell, std::optional<FileContent> content);

    [[nodiscard]] bool isWaiting() const override {
        return job_.isRunning() || previewJob_.isRunning();
    }

private:
    bool advance(Tick tick) override;
    [[nodiscard]] Box layout() override;
    /// Null unless a game is to be saved.
    [[nodiscard]] const Session* game() const {
        return content_ ? std::get_if<Session>(&*content_) : nullptr;
    }
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Box nameAndFormat();
    [[nodiscard]] Box advice() const;
    [[nodiscard]] Box folderLine();
    [[nodiscard]] Box entries();

    void enter(const std::filesystem::path& folder);
    Complaint rename(std::string name);
    void explain(const FileError& error);
    void choose(const FolderEntry& entry);
    void confirm();
    void show(FolderListing listing);
    void findPreviews();
    void showPreviews(std::vector<GamePreview> previews);
    void follow(FileOutcome outcome);

    std::optional<FileContent> content_;
    FolderListing listing_;
    std::vector<GamePreview> previews_;
    Job<FileOutcome> job_;
    Job<std::vector<GamePreview>> previewJob_;
    std::string name_;
    std::string problem_; ///< In English, as the terminal gives it.
    std::optional<FileInTheWay> obstacle_;
    bool isBrowsing_ = !content_;  ///< A save shows its folder only when asked to.
    bool isNameConfirmed_ = false; ///< The job is about that, and must not be dropped.
};

} // namespace gemline::ui
