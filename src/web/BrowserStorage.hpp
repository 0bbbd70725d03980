#pragma once

#include "core/storage/Storage.hpp"

#include <emscripten/val.h>

#include <utility>

namespace gemline::web {

/// The profile's documents, in the database of page/database.js.
class BrowserStorage final : public Storage {
public:
    explicit BrowserStorage(emscripten::val database) : database_(std::move(database)) {}

    [[nodiscard]] std::vector<DocumentInfo> list(const std::string& prefix) const override;
    [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
    void write(const std::string& name, std::string_view text) override;
    void rename(const std::string& from, const std::string& to) override;
    void remove(const std::string& name) override;
    [[nodiscard]] std::filesystem::path locationOf(const std::string& name) const override;
    void transact(std::function<void()> work, std::function<void(std::error_code)> done) override;

private:
    emscripten::val database_;
};

} // namespace gemline::web
