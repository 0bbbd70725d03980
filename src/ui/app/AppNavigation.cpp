#include "core/codes/GameSoFar.hpp"
#include "ui/app/App.hpp"
#include "ui/app/Dialogs.hpp"
#include "ui/app/Screens.hpp"
#include "ui/app/WaitingScreen.hpp"
#include "words/NoticeWords.hpp"

#include <limits>
#include <utility>

// The part of App that opens and closes screens.
namespace gemline::ui {
namespace {

constexpr std::size_t everyScreen = std::numeric_limits<std::size_t>::max();

/// Whether a friend's code has just begun a series here, in which the player has yet to move.
bool isAnInvitation(const OpenedGame& game) {
    const std::optional<AnyDuel> duel = game.isNew ? gameByCodeIn(game.session) : std::nullopt;
    return duel && !isOver(game.session) && duelOf(*duel).earlierGames.games() == 0 &&
           movesBeforeFriendsTurn(*duel) == 0;
}

bool isAnOfferedRematch(const OpenedGame& game) {
    const Duel* duel = duelIn(game.session);
    return game.isNew && duel != nullptr && duel->earlierGames.games() > 0;
}

} // namespace

void App::go(Destination destination) {
    if (host_.fileDialogs && handOverToDialogs(destination, *host_.fileDialogs, *this)) return;
    const std::size_t closed = std::holds_alternative<to::Title>(destination) ? everyScreen : 0;
    if (closed == everyScreen) isInGame_ = false;
    changes_.push_back({closed, [this, destination = std::move(destination)]() mutable {
                            return screenFor(*this, std::move(destination));
                        }});
}

void App::back() {
    changes_.push_back({1, {}});
}

void App::goBack() {
    if (screens_.size() > 1) {
        back();
    } else if (isInGame_) {
        go(to::Title{});
    }
    applyChanges();
    isStale_ = true;
}

int App::depth() const {
    return static_cast<int>(screens_.size()) - (isInGame_ ? 0 : 1);
}

void App::play(OpenedGame game) {
    if (game.warning) notify(briefOf(game.warning->kind));
    if (isAnInvitation(game)) return goFromTitle(to::FriendIntro{std::move(game.session)});
    if (isAnOfferedRematch(game)) notify(tr("Your friend has begun a rematch."));
    offeredSeed_.reset();
    isInGame_ = true;
    largePictures_ = largePicturesOf(game.session);
    changes_.push_back({everyScreen, [this, game = std::move(game)]() mutable {
                            if (const auto marked = profile_.begin(game.session))
                                notify(briefOf(marked->kind));
                            return screenFor(*this, std::move(game));
                        }});
}

void App::openWhenReady(OpenRequest request) {
    changes_.push_back({0, [this, request = std::move(request)] {
                            return std::make_unique<WaitingScreen>(*this, request);
                        }});
}

void App::quit() {
    changes_.push_back({everyScreen, {}});
}

void App::applyChanges() {
    while (!changes_.empty() || (isRunning() && !hasArrived_)) {
        if (changes_.empty()) {
            hasArrived_ = true;
            screens_.back()->forgetPointer();
            screens_.back()->forgetLayout();
            screens_.back()->arrive();
            continue;
        }
        const Change change = std::move(changes_.front());
        changes_.pop_front();
        if (isRunning()) screens_.back()->leave();
        screens_.resize(screens_.size() - std::min(change.closed, screens_.size()));
        if (change.open) screens_.push_back(change.open());
        hasArrived_ = false;
        if (hasDrawn_) screenAge_ = 0;
        profile_.refresh();
        clicks_.noteNewScreen();
        narrator_.noteNewScreen();
        pasteReceiver_ = {};
        notices_.dropIfSeen();
        isStale_ = true;
    }
    passOnNotices();
}

} // namespace gemline::ui
