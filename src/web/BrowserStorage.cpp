#include "web/BrowserStorage.hpp"

#include "web/Callback.hpp"

#include <chrono>
#include <system_error>

namespace gemline::web {
namespace {

using emscripten::val;

DocumentInfo infoIn(const val& document) {
    const std::chrono::milliseconds modified(
        static_cast<std::int64_t>(document["modified"].as<double>()));
    return {document["name"].as<std::string>(), document["text"]["length"].as<unsigned>(),
            std::chrono::file_clock::from_sys(std::chrono::system_clock::time_point(modified))};
}

std::error_code errorNamed(const std::string& failure) {
    if (failure.empty()) return {};
    return std::make_error_code(failure == "full" ? std::errc::no_space_on_device
                                                  : std::errc::operation_not_permitted);
}

} // namespace

std::vector<DocumentInfo> BrowserStorage::list(const std::string& prefix) const {
    std::vector<DocumentInfo> documents;
    for (const val& document : database_.call<val>("list", prefix))
        documents.push_back(infoIn(document));
    return documents;
}

std::optional<std::string> BrowserStorage::read(const std::string& name) const {
    const val text = database_.call<val>("read", name);
    return text.isString() ? std::optional(text.as<std::string>()) : std::nullopt;
}

void BrowserStorage::write(const std::string& name, std::string_view text) {
    database_.call<void>("write", name, std::string(text));
}

/// A transaction is kept whole or not at all, so it need not be one step.
void BrowserStorage::rename(const std::string& from, const std::string& to) {
    const auto text = read(from);
    if (!text) throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    write(to, *text);
    remove(from);
}

void BrowserStorage::remove(const std::string& name) {
    database_.call<void>("remove", name);
}

std::filesystem::path BrowserStorage::locationOf(const std::string& name) const {
    return std::filesystem::path("IndexedDB") / name;
}

void BrowserStorage::transact(std::function<void()> work,
                              std::function<void(std::error_code)> done) {
    database_.call<void>(
        "transact", Callback{[work = std::move(work)](const std::string& /*nothing*/) { work(); }},
        Callback{
            [done = std::move(done)](const std::string& failure) { done(errorNamed(failure)); }});
}

} // namespace gemline::web
