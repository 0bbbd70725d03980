#include "ui/app/Dialogs.hpp"

#include "core/profile/ProfileFile.hpp"
#include "ui/menus/files/FileChoice.hpp"

#include <stdexcept>

namespace gemline::ui {
namespace {

void offerFile(const FileContent& content, const FileDialogs& dialogs, Shell& shell) {
    const std::string name = usualNameFor(content);
    try {
        dialogs.save(name, wholeTextOf(content));
        shell.notify(tr("Look for {file} among your downloads.", {{"file", name}}));
    } catch (const std::length_error& error) {
        shell.notify(paragraphOf({tr("That file cannot be saved."), error.what()}));
    }
}

} // namespace

bool handOverToDialogs(const Destination& destination, const FileDialogs& dialogs, Shell& shell) {
    if (std::holds_alternative<to::OpenFile>(destination)) {
        dialogs.pick();
    } else if (const auto* save = std::get_if<to::SaveFile>(&destination)) {
        offerFile(save->game, dialogs, shell);
    } else if (std::holds_alternative<to::ExportProfile>(destination)) {
        offerFile(shell.profile().copy(), dialogs, shell);
    } else {
        return false;
    }
    return true;
}

} // namespace gemline::ui
