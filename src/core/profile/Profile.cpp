#include "core/profile/Profile.hpp"

#include "core/levels/KeptLevelText.hpp"
#include "core/save/GameRecords.hpp"
#include "core/util/Futures.hpp"
#include "core/util/Overloaded.hpp"

#include <algorithm>
#include <utility>

namespace gemline {
namespace {

std::vector<UnfinishedGame> offered(std::vector<StoredGame> games) {
    std::vector<UnfinishedGame> offers;
    offers.reserve(games.size());
    for (StoredGame& game : games) {
        const auto stored = std::make_shared<const StoredGame>(std::move(game));
        offers.push_back({static_cast<const GameSummary&>(stored->label),
                          [stored] { return stored->replay(); }, dateAt(stored->modified)});
    }
    return offers;
}

/// Passes over those that are damaged.
template <class Game, class Open>
void replayInto(std::vector<Session>& sessions, const std::vector<Game>& games, Open open) {
    for (const Game& game : games) ignoringFailure([&] { sessions.push_back(open(game)); });
}

} // namespace

Profile::Profile(std::unique_ptr<Storage> storage, Syncing syncing)
    : store_(std::make_shared<ProfileStore>(std::move(storage))), syncing_(syncing),
      settings_(store_->readSettings()) {
    refresh();
}

Profile::~Profile() {
    try {
        close();
    } catch (...) { // NOLINT(bugprone-empty-catch): out of memory or of threads, with none to tell
    }
}

std::vector<Badge> Profile::badgesEarnedBy(GameId game) const {
    return newBadges_.first == game ? newBadges_.second : std::vector<Badge>{};
}

const UnfinishedGame* Profile::unfinished(GameKind kind, std::string_view mode) const {
    for (const UnfinishedGame& game : unfinished(kind)) {
        if (game.summary.mode == mode) return &game;
    }
    return nullptr;
}

std::optional<Session> Profile::resume(GameKind kind, std::string_view mode) {
    // A copy, since a damaged game leaves the list.
    for (const UnfinishedGame& game : std::vector(unfinished(kind))) {
        try {
            if (mode.empty() || game.summary.mode == mode) return game.open();
        } catch (const FileError& error) {
            reportDamage(game.summary, error);
        }
    }
    return std::nullopt;
}

FriendStatus Profile::statusOf(const Duel& game) const {
    const FriendGame* kept = friendGames_.find(game.id);
    return gemline::statusOf(game, kept != nullptr ? std::min(kept->handling, Handling::Shared)
                                                   : Handling::Unsent);
}

void Profile::reportDamage(const GameSummary& game, const FileError& error) {
    edits().damagedGames.push_back({game, error});
    std::erase_if(unfinished_[game.kind],
                  [id = game.id](const UnfinishedGame& any) { return any.summary.id == id; });
    refresh();
}

std::function<std::vector<StoredGame>()> Profile::gamesSetAside() const {
    return [storage = store_->storage()] {
        std::vector<StoredGame> games;
        ignoringFailure([&] { games = SetAside(*storage).games(); });
        return games;
    };
}

std::optional<Notice> Profile::begin(Session& game) {
    isSameGame_ = false;
    if (gameByCodeIn(game)) return catchUp(game);
    if (isAssisted(game) || isOver(game)) return std::nullopt;
    const bool wasHelped = knowsOfHelp(records_, game);
    if (!wasHelped && !hasPlayedFurther(game)) return std::nullopt;
    const GameSummary opened = summaryOf(game);
    const std::size_t seen =
        wasHelped ? opened.played : unfinished(opened.kind, opened.mode)->summary.played;
    std::visit(Overloaded{[](GridSession& grid) { grid.markAssisted(); },
                          [seen](Duel& duel) { duel.markAssistedAfter(seen); }},
               game);
    if (wasHelped)
        return Notice{
            Notice::Kind::HelpedBefore,
            "You took a hint or an undo with these gems before, so this game counts as assisted."};
    return Notice{Notice::Kind::PlayedFurther,
                  "You have played further in this game, so a move here counts as an undo. To stay "
                  "unassisted, quit and use --resume."};
}

std::optional<Notice> Profile::catchUp(Session& game) const {
    const FriendGame* kept = friendGames_.find(idOf(game));
    const std::optional<AnyDuel> own = kept != nullptr ? gameByCodeIn(game) : std::nullopt;
    if (!own || own->index() != kept->game.index() || overtakes(*own, kept->game))
        return std::nullopt;
    game = toSession(kept->game);
    return Notice{Notice::Kind::GameMovedOn, "This game has moved on. Here it is as it stands."};
}

Profile::Ticket Profile::save(Session game) {
    if (auto byCode = gameByCodeIn(game)) return save(FriendGame{std::move(*byCode)});
    recordNotingBadges(recordsOf(game, today(), records_), idOf(game));
    if (const auto* grid = std::get_if<GridSession>(&game)) keepIfAuthorsBest(*grid);
    const ProfileEdits::Game saved{std::make_shared<const Session>(std::move(game)),
                                   std::exchange(isSameGame_, true)};
    offerToResume(saved);
    edits().add(saved);
    return askForSave();
}

Profile::Ticket Profile::save(const FriendGame& game) {
    const GameId id = game.duel().id;
    friendGames_.merge(game);
    const FriendGame& kept = *friendGames_.find(id);
    recordNotingBadges(recordsOf(toSession(kept.game), today(), records_), id);
    edits().friendGames.merge(kept);
    return askForSave();
}

void Profile::record(const Records& entries) {
    if (!mergeInMemory(entries)) return;
    edits().records.merge(entries);
    refresh();
}

void Profile::changeSettings(const std::function<void(Settings&)>& change) {
    const Settings before = settings_;
    change(settings_);
    if (settings_ == before) return;
    edits().add(ProfileEdits::SettingsEdit{before, settings_});
    refresh();
}

std::function<ProfileCopy()> Profile::copy() const {
    return [records = records_, settings = settings_, unfinished = unfinished_,
            setAside = gamesSetAside(), friendGames = friendGames_, levels = levels()] {
        ProfileCopy whole{
            .records = records, .settings = settings, .friendGames = friendGames, .levels = levels};
        fillInPars(whole.records); // Medals cannot be compared without them.
        for (const auto& [kind, games] : unfinished)
            replayInto(whole.games, games, [](const UnfinishedGame& game) { return game.open(); });
        replayInto(whole.setAside, setAside(),
                   [](const StoredGame& game) { return game.replay(); });
        return whole;
    };
}

void Profile::import(const ProfileImport& added) {
    mergeInMemory(added.edits.records);
    for (const ProfileEdits::Game& game : added.edits.games) offerToResume(game);
    friendGames_.merge(added.edits.friendGames);
    for (const LevelEdit& edit : added.edits.levels)
        levels_.put(keptLevelIn(edit.id, edit.after.value()));
    // A game that is still open here must not pass for an undo of its imported state.
    if (!added.edits.games.empty()) isSameGame_ = false;
    if (const auto& edit = added.edits.settings)
        settings_ = withChanges(settings_, edit->before, edit->after);
    edits().add(added.edits);
    refresh();
}

void Profile::refresh() {
    edits();
    if (syncing_ == Syncing::AtOnce) return flush();
    if (!sync_.valid()) startSync();
}

bool Profile::update() {
    const bool hasNews = isReady(sync_) && finishSync();
    if (waiting_) refresh();
    const Records pars = parUpgrade_.advance(records_, standing_.daily(), policy());
    if (!pars.scores.empty()) record(pars);
    return hasNews || !pars.scores.empty();
}

void Profile::flush() {
    while (sync_.valid() || waiting_) {
        if (!sync_.valid()) startSync();
        if (syncing_ == Syncing::InTransactions && !isReady(sync_)) return;
        finishSync();
    }
}

void Profile::close() {
    flush();
    if (std::exchange(isAllWritten_, true)) return;
    refresh();
    flush();
}

std::vector<Notice> Profile::takeNotices() {
    return std::exchange(notices_, {});
}

std::launch Profile::policy() const {
    return syncing_ == Syncing::InBackground ? std::launch::async : std::launch::deferred;
}

/// To go back in a game by opening an earlier save, or by dealing the day's board again, is an undo
/// by other means.
bool Profile::hasPlayedFurther(const Session& game) const {
    const GameSummary opened = summaryOf(game);
    const UnfinishedGame* kept = unfinished(opened.kind, opened.mode);
    if (kept == nullptr || kept->summary.played <= opened.played) return false;
    const auto* grid = std::get_if<GridSession>(&game);
    return kept->summary.id == opened.id ||
           (grid != nullptr && grid->day() && kept->summary.seed == opened.seed);
}

Profile::Ticket Profile::askForSave() {
    lastAsked_ = Ticket{static_cast<std::uint64_t>(lastAsked_) + 1};
    refresh();
    return lastAsked_;
}

ProfileEdits& Profile::edits() {
    return waiting_ ? *waiting_ : waiting_.emplace();
}

void Profile::startSync() {
    lastStarted_ = lastAsked_;
    ProfileEdits batch = *std::exchange(waiting_, std::nullopt);
    sync_ = syncing_ == Syncing::InTransactions
                ? store_->syncInTransaction(batch)
                : std::async(policy(), &ProfileStore::sync, store_.get(), std::move(batch));
}

/// What was read is older than what has been done here since, so that is done again on top of it.
bool Profile::finishSync() {
    ProfileNews news = sync_.get();
    lastDone_ = lastStarted_;
    isAllWritten_ = news.isAllWritten;
    if (news.settings) {
        const auto& edit = waiting_ ? waiting_->settings : std::nullopt;
        settings_ = edit ? withChanges(*news.settings, edit->before, edit->after) : *news.settings;
    }
    for (auto& [kind, games] : news.unfinished) unfinished_[kind] = offered(std::move(games));
    if (!news.unfinished.empty()) offerGamesNotYetRead(news);
    const bool hasFriendGames = !news.friendGames.empty();
    if (hasFriendGames) {
        // Of two moves that two copies have made, the one that was stored first stands.
        news.friendGames.merge(friendGames_);
        friendGames_ = std::move(news.friendGames);
    }
    const bool hasLevels = takeInLevels(news);
    notices_.insert(notices_.end(), news.notices.begin(), news.notices.end());
    const bool hasNewRecords = mergeInMemory(news.records);
    return !std::exchange(isLoaded_, true) || hasNewRecords || news.settings ||
           !news.unfinished.empty() || hasFriendGames || hasLevels;
}

bool Profile::mergeInMemory(const Records& entries) {
    const Records::Change change = records_.merge(entries);
    if (change == Records::Change::None) return false;
    if (change == Records::Change::Revised) standing_ = {};
    standing_.catchUp(records_);
    return true;
}

void Profile::recordNotingBadges(const Records& entries, GameId game) {
    if (entries == Records{}) return;
    const std::vector<Badge> before = badgesEarned(standing_.statistics());
    if (!mergeInMemory(entries)) return;
    edits().records.merge(entries);
    if (newBadges_.first != game) newBadges_ = {game, {}};
    for (const Badge& badge : badgesEarned(standing_.statistics())) {
        if (std::ranges::count(before, badge) == 0) newBadges_.second.push_back(badge);
    }
}

void Profile::offerToResume(const ProfileEdits::Game& game) {
    if (game.arrival == ProfileEdits::Arrival::ImportedAside) return;
    const GameSummary summary = summaryOf(*game.session);
    std::vector<UnfinishedGame>& games = unfinished_[summary.kind];
    std::erase_if(games,
                  [&](const UnfinishedGame& any) { return any.summary.mode == summary.mode; });
    if (!summary.isFinished)
        games.insert(games.begin(), {summary, [session = game.session] { return *session; }});
}

void Profile::offerGamesNotYetRead(const ProfileNews& news) {
    for (const ProfileEdits::Game& game : news.gamesSince) offerToResume(game);
    if (!waiting_) return;
    for (const ProfileEdits::Game& game : waiting_->games) offerToResume(game);
}

} // namespace gemline
