#pragma once

#include "core/Names.hpp"
#include "core/Range.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gemline {

/// A JSON object that is being read or written. A format lists its fields once, in calls that
/// work both ways, so its reader and writer cannot drift apart.
/// Reading throws std::invalid_argument, naming the field.
class Fields {
public:
    enum class Purpose : std::uint8_t { Read, Write };
    using Visit = std::function<void(Fields&)>;

    Fields(nlohmann::json& object, Purpose purpose) : object_(&object), purpose_(purpose) {}

    void flag(const char* key, bool& value);
    void number(const char* key, int& value, Range<int> range);
    void number(const char* key, std::int64_t& value, Range<std::int64_t> range);
    void text(const char* key, std::string& value);
    void texts(const char* key, std::vector<std::string>& values);
    void object(const char* key, const Visit& visit);

    /// Stored as a string, since many JSON tools round numbers past 53 bits.
    void bigNumber(const char* key, std::uint64_t& value);

    template <NamedEnum Enum>
    void name(const char* key, Enum& value) {
        std::string word(nameOf(value));
        text(key, word);
        value = named<Enum>(key, word);
    }

    /// `none` is the word for an empty value.
    template <NamedEnum Enum>
    void name(const char* key, std::optional<Enum>& value, std::string_view none) {
        std::string word(value ? nameOf(*value) : none);
        text(key, word);
        value = word == none ? std::nullopt : std::optional(named<Enum>(key, word));
    }

    template <class Item>
    void list(const char* key, std::vector<Item>& items, void (*visit)(Fields&, Item&)) {
        objects(key, items.size(), [&](Fields& fields, std::size_t index) {
            visit(fields, index < items.size() ? items[index] : items.emplace_back());
        });
    }

    [[noreturn]] static void refuse(std::string_view key, std::string_view expected);

private:
    template <NamedEnum Enum>
    static Enum named(const char* key, std::string_view word) {
        if (const auto value = fromName<Enum>(word)) return *value;
        refuse(key, choicesOf<Enum>());
    }

    /// The field under `key`, which when writing is first set to `value`.
    nlohmann::json& field(const char* key, nlohmann::json value);
    void objects(const char* key, std::size_t countToWrite,
                 const std::function<void(Fields&, std::size_t)>& visit);

    nlohmann::json* object_;
    Purpose purpose_;
};

} // namespace gemline
