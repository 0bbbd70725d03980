#pragma once

#include "ui/menus/files/FileChoice.hpp"
#include "ui/shell/Job.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class Form;

/// Chooses a file, by browsing or by typing a path, and opens it or saves to it.
class FileScreen final : public Screen {
public:
    /// With no game to save, it opens.
    FileScreen(Shell& shell, std::optional<Session> gameToSave);

    bool advance(Tick tick) override;
    [[nodiscard]] bool isWaiting() const override { return job_.isRunning(); }

private:
    [[nodiscard]] Controls controls() override;

    [[nodiscard]] const char* advice() const;
    void addPlaces(Form& form);
    void addNameAndFormat(Form& form, Rect rect);
    void addEntries(Form& form, Rect rect);
    void enter(const std::filesystem::path& folder);
    Complaint rename(std::string name);
    void explain(const FileError& error);
    void choose(const FolderEntry& entry);

    void confirm();
    void show(FolderListing listing);
    void follow(FileOutcome outcome);

    std::optional<Session> game_;
    FolderListing listing_;
    Job<FileOutcome> job_;
    std::string name_;
    std::string problem_;
    bool mayReplace_ = false;
    bool isNameConfirmed_ = false; ///< The job is about that, and must not be dropped.
};

} // namespace gemline::ui
