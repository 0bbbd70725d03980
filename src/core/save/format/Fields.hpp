#pragma once

#include "core/util/Names.hpp"
#include "core/util/Range.hpp"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gemline {

inline constexpr Range<std::int64_t> storedScores{0, std::numeric_limits<std::int64_t>::max()};
inline constexpr Range<int> storedCounts{0, std::numeric_limits<int>::max()};

/// A list whose entries may be of kinds that a later release has added.
template <class Item>
struct OpenList : std::vector<Item> {
    using std::vector<Item>::vector;

    std::vector<std::string> unknownEntries; ///< As JSON, to be written back.

    bool operator==(const OpenList&) const = default;
};

/// A JSON object that is being read or written. A format lists its fields once, in calls that
/// work both ways, so its reader and writer cannot drift apart.
/// Reading takes each field out of the object, and throws std::invalid_argument, naming the field.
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
    // An object that is a whole document of another format, as its text.
    void document(const char* key, std::string& text);
    void documents(const char* key, std::vector<std::string>& texts);

    /// An empty value has no field.
    template <class Value>
    void object(const char* key, std::optional<Value>& value, void (*visit)(Fields&, Value&)) {
        if (purpose_ == Purpose::Read && holds(key)) value.emplace();
        if (value) object(key, [&](Fields& inner) { visit(inner, *value); });
    }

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

    /// Each item carries its `unknownFields`, and an entry that does not read is carried whole.
    template <class Item>
    void list(const char* key, OpenList<Item>& items, void (*visit)(Fields&, Item&)) {
        entries(key, items.size(), items.unknownEntries, [&](Fields& fields, std::size_t index) {
            Item item = purpose_ == Purpose::Write ? items[index] : Item{};
            fields.carrying(item.unknownFields, [&](Fields& known) { visit(known, item); });
            if (purpose_ == Purpose::Read) items.push_back(std::move(item));
        });
    }

    [[nodiscard]] bool isReading() const { return purpose_ == Purpose::Read; }

    /// Whether this is being read, and has no such field.
    [[nodiscard]] bool lacks(const char* key) const {
        return purpose_ == Purpose::Read && !holds(key);
    }

    /// The same object, but a field that it lacks leaves the value as it is.
    [[nodiscard]] Fields optional() const;

    /// Keeps in `unknownFields`, as JSON, all that `visit` does not read, and writes it back.
    void carrying(std::string& unknownFields, const Visit& visit);

    [[noreturn]] static void refuse(std::string_view key, std::string_view expected);

private:
    template <NamedEnum Enum>
    static Enum named(const char* key, std::string_view word) {
        if (const auto value = fromName<Enum>(word)) return *value;
        refuse(key, choicesOf<Enum>());
    }

    [[nodiscard]] bool holds(const char* key) const;
    /// Writes `value` under `key` and returns it, or takes out what is there.
    nlohmann::json field(const char* key, nlohmann::json value);
    void entries(const char* key, std::size_t countToWrite, std::vector<std::string>& unknown,
                 const std::function<void(Fields&, std::size_t)>& visit);

    nlohmann::json* object_;
    Purpose purpose_;
    bool isOptional_ = false;
};

} // namespace gemline
