#include "core/storage/RecordFiles.hpp"

#include "core/save/format/RecordsSave.hpp"
#include "core/util/Range.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <map>
#include <utility>

namespace gemline {
namespace {

using Number = std::uint64_t;

/// A lower number is a records.json of a release that could not read the first. A higher one is
/// a one-off: it was written once, and can go as soon as it is merged.
constexpr Number firstOneOffNumber = 1'000'000;
constexpr Range<Number> archiveNumbers{1001, firstOneOffNumber - 1};
constexpr std::size_t mostInLatest = 200;
constexpr std::ptrdiff_t mostOfAKindInArchive = 2000;

bool isOneOff(Number number) {
    return number >= firstOneOffNumber;
}

std::string nameFor(Number number) {
    return fmt::format("records-{}.json", number);
}

std::optional<Number> numberIn(std::string_view name) {
    constexpr std::string_view start = "records-";
    constexpr std::string_view end = ".json";
    if (!name.starts_with(start) || !name.ends_with(end)) return std::nullopt;
    return parseInteger<Number>(name.substr(start.size(), name.size() - start.size() - end.size()));
}

std::map<Number, std::string> numberedAmong(const std::set<std::string>& names) {
    std::map<Number, std::string> numbered;
    for (const std::string& name : names) {
        if (const auto number = numberIn(name)) numbered[*number] = name;
    }
    return numbered;
}

std::set<std::string> namesIn(const Storage& storage) {
    std::set<std::string> names;
    for (const DocumentInfo& document : storage.list("")) names.insert(document.name);
    return names;
}

/// Of the lists that have no bound.
std::size_t entriesIn(const Records& records) {
    return records.scores.size() + records.duels.size() + records.helped.size();
}

bool isLong(const Records& records) {
    return entriesIn(records) > mostInLatest;
}

template <class Record>
void moveOldest(std::vector<Record>& from, std::vector<Record>& to) {
    const auto end = from.begin() + std::min(std::ssize(from), mostOfAKindInArchive);
    to.assign(from.begin(), end);
    from.erase(from.begin(), end);
}

/// In pairs, since a merge looks through all that it merges into.
Records merged(std::vector<Records>& parts) {
    for (std::size_t step = 1; step < parts.size(); step *= 2) {
        for (std::size_t first = 0; first + step < parts.size(); first += 2 * step)
            parts[first].merge(parts[first + step]);
    }
    return std::move(parts.front());
}

std::uint64_t sumOf(std::initializer_list<std::int64_t> figures) {
    std::uint64_t sum = 0;
    for (const std::int64_t figure : figures) sum += static_cast<std::uint64_t>(figure);
    return sum;
}

// What is learnt of an ending moves each figure one way only, so their sum shows any of it.

RecordFiles::EntryKey keyOf(const ScoreRecord& game) {
    const auto& [bestMove, longestCascade, made] = game.feats;
    const std::uint64_t learnt =
        sumOf({game.par, -game.date.number, game.moves, game.gems, game.stage, bestMove,
               longestCascade, made.flame, made.star, made.prism, made.nova,
               game.earnsBadges ? 1 : 0, game.stands ? 1 : 0});
    return {game.id, game.score, learnt, game.assisted, game.gaveUp};
}

RecordFiles::EntryKey keyOf(const DuelRecord& duel) {
    const std::uint64_t learnt =
        sumOf({duel.accuracy, duel.longestBlock, duel.deepestCut, duel.lostAfterHelp ? 1 : 0});
    return {duel.id, static_cast<int>(duel.result), learnt, duel.assisted, duel.gaveUp};
}

RecordFiles::EntryKey keyOf(Fingerprint helped) {
    return {helped, -1, 0, false, false};
}

} // namespace

Records RecordFiles::read(const std::set<std::string>& names) {
    const std::map<Number, std::string> others = numberedAmong(names);
    if (others.empty() && !names.contains("records.json")) return {};
    std::vector<Records> parts;
    for (const auto& [number, name] : others) {
        if (archiveNumbers.contains(number))
            noteArchived(parts.emplace_back(backedUp_.load(name).records));
    }
    const Latest latest = openLatest();
    isUntidy_ |= isLong(latest.records);
    parts.insert(parts.end(), {latest.ofUnusable, latest.records});
    for (const auto& [number, name] : others) {
        if (archiveNumbers.contains(number) || name == latest.name) continue;
        parts.push_back(readWithoutBackup(name).value_or(Records{}));
        isUntidy_ |= isOneOff(number);
    }
    return merged(parts);
}

std::set<std::string> RecordFiles::allNames() const {
    std::set<std::string> names = backedUp_.names();
    names.merge(namesIn(documents_->storage()));
    return names;
}

void RecordFiles::add(const Records& entries) {
    const auto writeOneOff = [&] {
        documents_->storage().write(nameFor(freshGameId() | firstOneOffNumber),
                                    toDocument(entries));
    };
    if (documents_->isContended()) return writeOneOff();
    try {
        addToLatest(entries);
    } catch (const FileError& error) {
        writeOneOff();
        documents_->notify({Notice::Kind::RecordsKeptBeside,
                            describe(error) + ". New records are kept beside it until it can be."});
    }
}

void RecordFiles::tidy() {
    if (!documents_->isContended() && std::exchange(isUntidy_, false))
        ignoringFailure([&] { addToLatest({}); });
}

RecordFiles::Latest RecordFiles::openLatest() {
    Latest latest;
    latest.name = firstName("records", [&](const std::string& name) {
        BackedUpRecords::Loaded loaded = backedUp_.load(name);
        (loaded.mayBeWritten ? latest.records : latest.ofUnusable) = std::move(loaded.records);
        return loaded.mayBeWritten;
    });
    return latest;
}

std::optional<Records> RecordFiles::readWithoutBackup(const std::string& name) {
    std::optional<Records> records;
    documents_->read(name, [&](const std::string& text, const auto& location) {
        records = parseRecords(text, location);
    });
    return records;
}

/// An entry is in its new place before it leaves its old, and is counted once while it is in both.
void RecordFiles::addToLatest(const Records& entries) {
    Latest latest = openLatest();
    const Records before = latest.records;
    if (isLong(latest.records)) archive(latest.records);
    std::vector<std::string> takenIn;
    for (const auto& [number, name] : numberedAmong(namesIn(documents_->storage()))) {
        const auto oneOff = isOneOff(number) ? readWithoutBackup(name) : std::nullopt;
        if (!oneOff) continue;
        latest.records.merge(*oneOff);
        takenIn.push_back(name);
    }
    latest.records.merge(entries);
    if (latest.records != before) backedUp_.write(latest.name, latest.records);
    for (const std::string& name : takenIn) documents_->storage().remove(name);
}

void RecordFiles::archive(Records& latest) {
    Number number = archiveNumbers.least;
    for (const auto& [taken, name] : numberedAmong(allNames())) {
        if (archiveNumbers.contains(taken)) number = taken + 1;
    }
    const auto isArchived = [this](const auto& entry) {
        return archived_.contains(keyOf(entry)) || archivedLately_.contains(keyOf(entry));
    };
    std::erase_if(latest.scores, isArchived);
    std::erase_if(latest.duels, isArchived);
    std::erase_if(latest.helped, isArchived);
    while (entriesIn(latest) > 0) {
        Records part;
        moveOldest(latest.scores, part.scores);
        moveOldest(latest.duels, part.duels);
        part.helped.swap(latest.helped);
        backedUp_.write(nameFor(number++), part);
        noteArchived(part);
    }
}

void RecordFiles::noteArchived(const Records& archive) {
    for (const ScoreRecord& game : archive.scores) archivedLately_.insert(keyOf(game));
    for (const DuelRecord& duel : archive.duels) archivedLately_.insert(keyOf(duel));
    for (const Fingerprint helped : archive.helped) archivedLately_.insert(keyOf(helped));
}

} // namespace gemline
