#pragma once

#include "ui/menus/files/FolderListing.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

class Form;

/// Chooses a file, by browsing or by typing a path, and opens it or saves to it.
class FileScreen final : public Screen {
public:
    /// With no game to save, it opens.
    FileScreen(Shell& shell, std::optional<Session> gameToSave);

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
    void save(const Session& game, std::filesystem::path path);

    std::optional<Session> game_;
    std::vector<FolderEntry> entries_;

    std::string name_;
    std::string problem_;
    bool mayReplace_ = false;
};

} // namespace gemline::ui
