#include "ui/menus/files/GamesScreen.hpp"

#include "core/util/Text.hpp"
#include "ui/menus/files/GameCard.hpp"
#include "ui/menus/friends/FriendCards.hpp"
#include "ui/widgets/Invitation.hpp"

namespace gemline::ui {
namespace {

Box gamesSection(std::string_view glyphName, std::string name, Boxes cards) {
    if (cards.empty()) return nothing();
    return column(theme::tight, heading(glyphName, std::move(name)), cardGrid(std::move(cards)));
}

} // namespace

void GamesScreen::arrive() {
    std::vector<UnfinishedGame> latest = profile().unfinished(GameKind::Row);
    std::ranges::copy(profile().unfinished(GameKind::Grid), std::back_inserter(latest));
    const auto folder =
        shell().host().fileDialogs ? std::nullopt : std::optional(shell().lastFolder());
    job_.startStoppable([latest, setAside = profile().gamesSetAside(), folder,
                         most = mostDisplaced_](const IsWanted& isWanted) {
        std::vector<GamePreview> displaced = previewsOf(setAside(), most);
        const bool mayHaveMore = displaced.size() == most;
        Found found = unfinishedAmong(latest, std::move(displaced));
        found.mayHaveMore = mayHaveMore;
        if (folder) found.saved = previewsOf(listingOf(*folder), isWanted);
        return found;
    });
}

GamesScreen::Found GamesScreen::unfinishedAmong(const std::vector<UnfinishedGame>& latest,
                                                std::vector<GamePreview> displaced) {
    Found found;
    for (const UnfinishedGame& game : latest) {
        try {
            found.unfinished.push_back({{game.open(), game.lastPlayed}, game});
        } catch (const FileError&) { // NOLINT(bugprone-empty-catch): Continue reports the damage
        }
    }
    for (GamePreview& game : displaced) {
        const auto isTheSame = [&](const UnfinishedGame& any) {
            return any.summary.id == idOf(game.game) &&
                   any.summary.played == summaryOf(game.game).played;
        };
        if (std::ranges::none_of(latest, isTheSame)) found.unfinished.push_back({std::move(game)});
    }
    std::ranges::stable_sort(found.unfinished, std::greater(),
                             [](const Waiting& any) { return any.preview.date; });
    return found;
}

bool GamesScreen::advance(Tick /*tick*/) {
    auto found = job_.take();
    if (!found) return false;
    found_ = std::move(found);
    return true;
}

Box GamesScreen::layout() {
    Box friends =
        menuButton({"friends", tr("Games with friends"), "person", going(to::FriendGames{})}, false)
            .onlyIf(!profile().friendGames().empty());
    return page({.title = tr("Your games"),
                 .body = column(theme::loose, std::move(friends), found_ ? sections() : Box{}),
                 .actions = boxesOf(button(pasteCodeAction(shell())),
                                    button({"browse", tr("Open a file"), "folder",
                                            going(to::OpenFile{}), ctrl(Key::O)})),
                 .width = 760,
                 .fillsHeight = true});
}

Box GamesScreen::sections() {
    Boxes unfinished;
    for (const Waiting& game : found_->unfinished) {
        const auto resume = [this, &game] {
            game.latest ? shell().resume(*game.latest) : shell().play({game.preview.game});
        };
        unfinished.push_back(tile("unfinished." + std::to_string(unfinished.size()), resume,
                                  gameCard(game.preview.game, game.preview.date)));
    }
    Boxes saved;
    for (const GamePreview& file : found_->saved) {
        const std::string name = toUtf8(file.path.filename());
        saved.push_back(tile(
            "file." + name, [this, &file] { open(file.path); },
            gameCard(file.game, file.date, name)));
    }
    for (const FriendGame& game : profile().friendGames()) {
        if (game.isOpen())
            unfinished.push_back(
                friendCard(shell(), "friend." + std::to_string(game.duel().id), game));
    }
    if (unfinished.empty() && saved.empty())
        return invitation("card_classic", tr("No game is waiting"),
                          tr("Leave any game unfinished, and it waits for you here."),
                          {"invitation", tr("Choose a game"), "play", going(to::GridModes{})});
    const auto showMore = [this] {
        mostDisplaced_ += displacedAtATime;
        arrive();
    };
    return column(
        theme::loose, gamesSection("play", tr("Unfinished"), std::move(unfinished)),
        button({"more", tr("More"), "more", showMore}, Look::Quiet).onlyIf(found_->mayHaveMore),
        gamesSection("file", tr("Saved to files"), std::move(saved)));
}

void GamesScreen::open(const std::filesystem::path& path) {
    shell().openFile(path, std::bind_front(readTextFile, path), [this](const FileError& /*error*/) {
        shell().notify(tr("That file cannot be opened."));
    });
}

} // namespace gemline::ui
