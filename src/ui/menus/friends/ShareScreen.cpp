#include "ui/menus/friends/ShareScreen.hpp"

#include "core/codes/GameSoFar.hpp"
#include "core/codes/TurnCode.hpp"
#include "ui/grid/challenge/ChallengeWords.hpp"
#include "ui/menus/friends/FriendCards.hpp"
#include "ui/menus/friends/OwnNameField.hpp"
#include "words/Labels.hpp"
#include "words/ShareText.hpp"

#include <algorithm>
#include <utility>

namespace gemline::ui {
namespace {

std::string nameToShareUnder(std::optional<AnyDuel>& turn, const Settings& settings) {
    const std::string inGame = turn ? printable(ownPlayerIn(*turn).name) : "";
    return inGame.empty() ? ownName(settings) : inGame;
}

Box sharingStep(std::string_view glyphName, std::string words, TextStyle style = theme::body) {
    return row(theme::loose, glyph(glyphName, style.colour).down(Place::Centre),
               text(std::move(words), style).down(Place::Centre).grown());
}

} // namespace

ShareScreen::ShareScreen(Shell& shell, to::Share request)
    : Screen(shell), game_(std::move(request.game)), turn_(gameByCodeIn(game_)),
      name_(nameToShareUnder(turn_, shell.settings())), asksForName_(name_.empty()) {}

void ShareScreen::arrive() {
    if (std::exchange(hasArrived_, true)) return;
    if (asksForName_) {
        makeCode(); // So that nobody types a name only to be refused.
    } else {
        send();
    }
}

/// Someone who has sent a turn of this game before needs no more words.
bool ShareScreen::advance(Tick /*tick*/) {
    if (!hasLeftBySheet() || !turn_ || std::exchange(hasSeenItSent_, true)) return false;
    const Duel& game = duelOf(*turn_);
    const std::vector<Seat> movers = moversOf(*turn_);
    const auto firstOwn = std::ranges::find(movers, ownSeatIn(game));
    if (!game.isOver() && std::find(firstOwn, movers.end(), other(ownSeatIn(game))) != movers.end())
        shell().back();
    return true;
}

bool ShareScreen::isAnswer() const {
    const auto* grid = std::get_if<GridSession>(&game_);
    return grid != nullptr && grid->challenge;
}

/// It goes with the link, so that the friend knows what that is.
std::string ShareScreen::caption() const {
    if (isAnswer()) return trc("game", "Finished");
    if (!turn_) return tr("{name} challenges you!", {{"name", senderCalled(name_)}});
    return factsOf(
        {labelOfDuel(*turn_), duelOf(*turn_).isOver() ? trc("game", "Finished") : tr("Your move")});
}

Box ShareScreen::layout() {
    if (refusal_) return page({.title = title(), .body = text(reasonFor(*refusal_))});
    return page({.title = title(), .body = body(), .actions = actions(), .width = 500});
}

Box ShareScreen::body() {
    const auto renamed = [this](const std::string& name) {
        name_ = name;
        *isSent_ = false;
    };
    const Message copied = givesLinks() ? msg("The link is copied.") : msg("The code is copied.");
    const std::string sent = shell().host().shareSheet ? tr("It is on its way.") : tr(copied);
    const std::string how =
        givesLinks() ? tr("Send the link to your friend, by any messenger. It opens in a browser.")
                     : tr("Send the code to your friend, by any messenger, to paste into Gemline.");
    return column(
        theme::loose, illustration("card_friends", 1, {56, 190}).onlyIf(shape() != Shape::Sideways),
        labelled(tr("Your name"), ownNameField(shell(), name_, renamed, [this] { send(); })
                                      .focused(asksForName_ && !*isSent_ && !shell().usesTouch())),
        well(column(theme::loose,
                    sharingStep("tick", sent, theme::large.in(theme::good)).live().onlyIf(*isSent_),
                    sharingStep("person", how).onlyIf(!hasLeftBySheet()),
                    sharingStep("swords", whatHappensNext()).onlyIf(!isAnswer())),
             theme::loose));
}

Boxes ShareScreen::actions() {
    const Message copy = givesLinks() ? msg("Copy link") : msg("Copy code");
    const std::string words = shell().host().shareSheet ? tr("Share") : tr(copy);
    Action share{"share", words, "share", [this] { send(); }};
    if (!*isSent_) return boxesOf(primary(std::move(share)));
    return boxesOf(button(std::move(share)), primary({"done", tr("Done"), "", back()}));
}

std::string ShareScreen::title() const {
    if (!turn_ && !isAnswer()) return tr("Challenge a friend");
    if (!turn_ || duelOf(*turn_).isOver()) return tr("Send the result");
    return duelOf(*turn_).scoreboard().played == 0 ? tr("Invite your friend")
                                                   : tr("Send your move");
}

std::string ShareScreen::whatHappensNext() const {
    if (!turn_) return tr("They get the same board and gems, and your score to beat.");
    if (duelOf(*turn_).isOver()) return tr("They see how it ended, and can ask for a rematch.");
    return tr(
        "They make their move, and send one back. Open it, or paste it into the game, to play on.");
}

std::optional<std::string> ShareScreen::makeCode() {
    if (turn_) {
        ownPlayerIn(*turn_).name = name_;
        return turnCodeOf(*turn_);
    }
    auto made = challengeCodeOf(std::get<GridSession>(game_), name_);
    if (auto* code = std::get_if<std::string>(&made)) return std::move(*code);
    refusal_ = std::get<ChallengeRefusal>(made);
    return std::nullopt;
}

void ShareScreen::send() {
    const std::optional<std::string> code = makeCode();
    if (!code) return;
    const auto noteSent = [&profile = profile(), turn = turn_, isSent = isSent_] {
        *isSent = true;
        if (turn) profile.save(FriendGame{*turn, Handling::Shared});
    };
    const Host& host = shell().host();
    const std::string link = linkTo(host.site, *code);
    if (host.shareSheet) return host.shareSheet(link, caption(), noteSent);
    host.clipboard.write(link);
    noteSent();
    resetFocus();
}

} // namespace gemline::ui
