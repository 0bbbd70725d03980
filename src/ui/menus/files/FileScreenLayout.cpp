#include "core/save/WriteGameFile.hpp"
#include "core/util/Text.hpp"
#include "ui/menus/files/FileScreen.hpp"
#include "ui/menus/files/GameCard.hpp"
#include "words/Labels.hpp"

// The half of FileScreen that says what its state looks like.

namespace gemline::ui {
namespace {

/// Each is laid out for every frame.
constexpr std::size_t mostLines = 200;

/// The end of a path says more than its start.
std::string tailOf(const std::filesystem::path& folder) {
    constexpr int longest = 28;
    const std::string whole = printablePath(folder);
    std::string_view tail = whole;
    while (characterCount(tail) > longest) tail = withoutFirstCharacter(tail);
    return (tail.size() < whole.size() ? "…" : "") + std::string(tail);
}

std::string questionAbout(const FileInTheWay& obstacle) {
    const Arguments arguments{{"file", printablePath(obstacle.path.filename())},
                              {"game", labelOf(obstacle.loss.game)}};
    switch (obstacle.loss.kind) {
    case FileLoss::Kind::LaterState:
        return tr("{file} holds a later state of this game. Replace it?", arguments);
    case FileLoss::Kind::SomethingElse:
        return tr("{file} holds something else. Replace it?", arguments);
    case FileLoss::Kind::SavedGame:
    case FileLoss::Kind::AnotherGame: break;
    }
    return tr("{file} holds a saved game ({game}). Replace it?", arguments);
}

} // namespace

Box FileScreen::layout() {
    const Action confirming{"confirm",    content_ ? tr("Save") : tr("Open"),
                            "",           [this] { confirm(); },
                            std::nullopt, !name_.empty() && !obstacle_};
    // Replace has a place of its own, so that a double click on Save does not answer the question.
    Boxes actions =
        boxesOf(button({"replace", tr("Replace"), "", [this] { confirm(); }}, Look::Primary)
                    .onlyIf(obstacle_.has_value()),
                primary(confirming).focused(false));
    Box form = column(theme::tight,
                      game() != nullptr && !isBrowsing_ ? gameCard(*game(), today()) : nothing(),
                      nameAndFormat(), advice(), folderLine());
    Page contents{.title = title(), .body = std::move(form), .actions = std::move(actions)};
    if (!isBrowsing_) return page(std::move(contents));
    // A question or an error stays in view, however far the folder is scrolled.
    contents.pinned = std::exchange(contents.body, entries()).fitting();
    contents.width = 760;
    contents.fillsHeight = true;
    contents.subject = toUtf8(listing_.folder);
    return page(std::move(contents));
}

std::string FileScreen::title() const {
    if (!content_) return tr("Open a file");
    return game() != nullptr ? tr("Save to a file") : tr("Export progress");
}

Box FileScreen::nameAndFormat() {
    Box name = field("name", name_, tr("Type a name or a path"), [this](const std::string& typed) {
                   return rename(typed);
               }).focused();
    name.control.press = [this] {
        if (!obstacle_) confirm(); // Nor does a second Enter.
    };
    if (game() == nullptr || kindOf(*game()) != GameKind::Grid) return std::move(name).grown(0);
    const auto format = [this](const char* key, std::string words, const char* extension,
                               bool isChosen) {
        return Option{key, std::move(words), isChosen,
                      [this, extension] { rename(withExtension(name_, extension, *game())); }};
    };
    return wrap(theme::gap, std::move(name),
                choice("format", {format("game", tr("Whole game"), ".json", !namesGridFile(name_)),
                                  format("grid", tr("Board only"), ".txt", namesGridFile(name_))})
                    .grown());
}

Box FileScreen::advice() const {
    const TextStyle warning = theme::small.in(theme::gold);
    if (obstacle_) return text(questionAbout(*obstacle_), warning);
    if (!problem_.empty())
        return column(
            0,
            text(content_ ? tr("That file cannot be saved.") : tr("That file cannot be opened."),
                 warning),
            text(problem_, theme::small).named("cause"));
    if (!content_)
        return text(tr("Open a saved game, a level, a grid file, or exported progress."),
                    theme::small);
    if (game() == nullptr)
        return text(tr("One file holds your stars, records, settings and unfinished games."),
                    theme::small);
    return text(fitsAGridFile(*game()) && namesGridFile(name_)
                    ? tr("A grid file holds plain colours only: no special gems, score or moves.")
                    : tr("A saved game holds everything, with the moves to undo."),
                theme::small);
}

Box FileScreen::folderLine() {
    const auto place = [this](const char* name, std::string words,
                              const std::filesystem::path& path) {
        return glyphButton({name, std::move(words), name, [this, path] { enter(path); },
                            std::nullopt, path != listing_.folder && !path.empty()},
                           Look::Quiet);
    };
    Box folder = row(theme::gap, glyph("folder", theme::gold),
                     text(tailOf(listing_.folder))
                         .named("folder")
                         .fitting(TextFit::Width)
                         .wide(theme::controlSize, 220)
                         .grown())
                     .grown();
    if (isBrowsing_)
        return row(theme::tight, std::move(folder),
                   place("up", tr("Parent folder"), listing_.folder.parent_path()),
                   place("home", tr("Home folder"), listing_.home));
    return wrap(theme::gap, std::move(folder),
                button({"browse", tr("Change folder"), "",
                        [this] {
                            isBrowsing_ = true;
                            findPreviews();
                        }},
                       Look::Quiet));
}

/// Games as cards, then folders and the other files as lines.
Box FileScreen::entries() {
    Boxes cards;
    for (const GamePreview& file : previews_) {
        const FolderEntry entry{true, toUtf8(file.path.filename())};
        cards.push_back(tile(
            "file." + entry.name, [this, entry] { choose(entry); },
            gameCard(file.game, file.date, entry.name)));
    }
    Boxes lines;
    for (const FolderEntry& entry :
         std::span(listing_.entries).first(std::min(listing_.entries.size(), mostLines))) {
        Box line = row(theme::gap, glyph(entry.isFile ? "file" : "folder", theme::muted),
                       nameLabel(printable(entry.name), theme::body).grown());
        lines.push_back(
            tile("file." + entry.name, [this, entry] { choose(entry); }, well(std::move(line))));
    }
    if (cards.empty() && lines.empty() && !job_.isRunning())
        return text(tr("No saved games or boards here."), theme::body.in(theme::muted));
    return column(theme::gap, cardGrid(std::move(cards)), grid(theme::tight, 280, std::move(lines)),
                  text(tr("There are more. Type a name to reach one."), theme::small)
                      .onlyIf(listing_.entries.size() > mostLines));
}

} // namespace gemline::ui
