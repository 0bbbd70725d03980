#include "core/storage/RecordFiles.hpp"

#include "core/save/format/RecordsSave.hpp"
#include "core/util/Range.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace gemline {
namespace {

using Number = std::uint64_t;

constexpr const char* backupPrefix = "backup/";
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

/// For housekeeping, whose failure loses nothing and is not the player's concern.
void quietly(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch)
    }
}

} // namespace

Records RecordFiles::read(const std::set<std::string>& names) {
    const std::map<Number, std::string> others = numberedAmong(names);
    if (others.empty() && !names.contains("records.json")) return {};
    const Latest latest = openLatest();
    isUntidy_ |= isLong(latest.records);
    std::vector<Records> parts;
    for (const auto& [number, name] : others) {
        if (archiveNumbers.contains(number)) parts.push_back(load(name).value_or(Records{}));
    }
    parts.push_back(latest.records);
    for (const auto& [number, name] : others) {
        if (archiveNumbers.contains(number) || name == latest.name) continue;
        parts.push_back(load(name).value_or(Records{}));
        isUntidy_ |= isOneOff(number);
    }
    return merged(parts);
}

std::set<std::string> RecordFiles::namesBackedUp() const {
    std::set<std::string> names;
    for (const DocumentInfo& backup : documents_->storage().list(backupPrefix))
        names.insert(backup.name.substr(std::string_view(backupPrefix).size()));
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
        documents_->notify({"Your records' file cannot be written. New ones are kept beside it.",
                            describe(error) + ". New records are kept beside it until it can be."});
    }
}

void RecordFiles::tidy() {
    if (documents_->isContended()) return;
    isUntidy_ = false;
    quietly([&] { addToLatest({}); });
}

RecordFiles::Latest RecordFiles::openLatest() {
    std::optional<Records> records;
    std::string name = firstName("records", [&](const std::string& any) {
        records = load(any);
        return records.has_value();
    });
    return {std::move(name), std::move(*records)};
}

/// Empty for one that must be left alone.
std::optional<Records> RecordFiles::load(const std::string& name) {
    std::optional<Records> records;
    const auto state = documents_->read(name, [&](const std::string& text, const auto& location) {
        records = parseRecords(text, location);
        backUp(name, text);
    });
    if (state != Documents::State::Absent) return records;
    return restore(name);
}

Records RecordFiles::restore(const std::string& name) {
    Storage& storage = documents_->storage();
    Records records;
    quietly([&] {
        const std::optional<std::string> text = storage.read(backupPrefix + name);
        if (!text) return;
        records = parseRecords(*text, "");
        documents_->notify({"Your records are restored from their last good copy.",
                            fmt::format("{} is restored from its last good copy.",
                                        printablePath(storage.locationOf(name)))});
        storage.write(name, *text);
    });
    return records;
}

void RecordFiles::backUp(const std::string& name, const std::string& text) {
    if (documents_->isContended() || isOneOff(numberIn(name).value_or(0))) return;
    Storage& storage = documents_->storage();
    bool isUpToDate = false;
    quietly([&] { isUpToDate = storage.read(backupPrefix + name) == text; });
    if (!isUpToDate) quietly([&] { storage.write(backupPrefix + name, text); });
}

void RecordFiles::write(const std::string& name, const Records& records) {
    const std::string text = toDocument(records);
    documents_->storage().write(name, text);
    backUp(name, text);
}

/// An entry is in its new place before it leaves its old, and is counted once while it is in both.
void RecordFiles::addToLatest(const Records& entries) {
    Latest latest = openLatest();
    const Records before = latest.records;
    if (isLong(latest.records)) archive(latest.records);
    std::vector<std::string> takenIn;
    for (const auto& [number, name] : numberedAmong(namesIn(documents_->storage()))) {
        const auto oneOff = isOneOff(number) ? load(name) : std::nullopt;
        if (!oneOff) continue;
        latest.records.merge(*oneOff);
        takenIn.push_back(name);
    }
    latest.records.merge(entries);
    if (latest.records != before) write(latest.name, latest.records);
    for (const std::string& name : takenIn) documents_->storage().remove(name);
}

void RecordFiles::archive(Records& latest) {
    Number number = archiveNumbers.least;
    std::set<std::string> names = namesBackedUp();
    names.merge(namesIn(documents_->storage()));
    for (const auto& [taken, name] : numberedAmong(names)) {
        if (archiveNumbers.contains(taken)) number = taken + 1;
    }
    while (entriesIn(latest) > 0) {
        Records part;
        moveOldest(latest.scores, part.scores);
        moveOldest(latest.duels, part.duels);
        part.helped.swap(latest.helped);
        write(nameFor(number++), part);
    }
}

} // namespace gemline
