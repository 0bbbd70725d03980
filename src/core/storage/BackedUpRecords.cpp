#include "core/storage/BackedUpRecords.hpp"

#include "core/save/format/RecordsSave.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

namespace gemline {
namespace {

constexpr const char* backupPrefix = "backup/";

} // namespace

BackedUpRecords::Loaded BackedUpRecords::load(const std::string& name) {
    Loaded loaded;
    std::string text;
    const auto state = documents_->read(name, [&](const std::string& stored, const auto& location) {
        loaded.records = parseRecords(stored, location);
        text = stored;
    });
    loaded.mayBeWritten = state != Documents::State::Foreign;
    std::string copy;
    ignoringFailure([&] { copy = documents_->storage().read(backupPrefix + name).value_or(""); });
    if (copy == text) return loaded;

    // A document that reads may have lost entries too, as when 1.1.0 has begun a damaged one anew.
    bool isRestored = false;
    ignoringFailure([&] { isRestored = restore(name, copy, loaded.records); });
    if (!loaded.mayBeWritten || documents_->isContended()) return loaded;
    ignoringFailure([&] {
        if (isRestored) return write(name, loaded.records);
        if (!text.empty()) documents_->storage().write(backupPrefix + name, text);
    });
    return loaded;
}

void BackedUpRecords::write(const std::string& name, const Records& records) {
    const std::string text = toDocument(records);
    documents_->storage().write(name, text);
    ignoringFailure([&] { documents_->storage().write(backupPrefix + name, text); });
}

std::set<std::string> BackedUpRecords::names() const {
    std::set<std::string> names;
    for (const DocumentInfo& copy : documents_->storage().list(backupPrefix))
        names.insert(copy.name.substr(std::string_view(backupPrefix).size()));
    return names;
}

/// @returns whether the copy had anything that the records lacked.
bool BackedUpRecords::restore(const std::string& name, const std::string& copy, Records& records) {
    Records whole = parseRecords(copy, "");
    if (records.merge(whole) == Records::Change::None) return false;
    // The copy's entries are the older, and so go first.
    whole.merge(records);
    records = std::move(whole);
    documents_->notify({Notice::Kind::RecordsRestored,
                        fmt::format("{} is restored from its last good copy.",
                                    printablePath(documents_->storage().locationOf(name)))});
    return true;
}

} // namespace gemline
