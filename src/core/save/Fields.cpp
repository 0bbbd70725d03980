#include "core/save/Fields.hpp"

#include "core/Text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gemline {

using nlohmann::json;

void Fields::flag(const char* key, bool& value) {
    const json& stored = field(key, value);
    if (!stored.is_boolean()) refuse(key, "true or false");
    value = stored.get<bool>();
}

void Fields::number(const char* key, int& value, Range<int> range) {
    std::int64_t wide = value;
    number(key, wide, {range.least, range.most});
    value = static_cast<int>(wide);
}

void Fields::number(const char* key, std::int64_t& value, Range<std::int64_t> range) {
    const json& stored = field(key, value);
    if (!stored.is_number_integer() || !range.contains(stored.get<std::int64_t>())) {
        refuse(key, fmt::format("a whole number from {} to {}", range.least, range.most));
    }
    value = stored.get<std::int64_t>();
}

void Fields::text(const char* key, std::string& value) {
    const json& stored = field(key, value);
    if (!stored.is_string()) refuse(key, "text");
    value = stored.get<std::string>();
}

void Fields::texts(const char* key, std::vector<std::string>& values) {
    const json& stored = field(key, values);
    if (!stored.is_array() || !std::all_of(stored.begin(), stored.end(),
                                           [](const json& item) { return item.is_string(); })) {
        refuse(key, "a list of texts");
    }
    if (purpose_ == Purpose::Read) stored.get_to(values);
}

void Fields::object(const char* key, const Visit& visit) {
    json& stored = field(key, json::object());
    if (!stored.is_object()) refuse(key, "an object");
    Fields inner(stored, purpose_);
    visit(inner);
}

void Fields::bigNumber(const char* key, std::uint64_t& value) {
    std::string digits = std::to_string(value);
    text(key, digits);
    const auto parsed = parseInteger<std::uint64_t>(digits);
    if (!parsed) refuse(key, "the digits of a 64-bit number");
    value = *parsed;
}

void Fields::refuse(std::string_view key, std::string_view expected) {
    throw std::invalid_argument(fmt::format("\"{}\" must be {}", key, expected));
}

json& Fields::field(const char* key, json value) {
    if (purpose_ == Purpose::Write) return (*object_)[key] = std::move(value);
    if (!object_->contains(key)) throw std::invalid_argument(fmt::format("\"{}\" is missing", key));
    return object_->at(key);
}

void Fields::objects(const char* key, std::size_t countToWrite,
                     const std::function<void(Fields&, std::size_t)>& visit) {
    json& stored = field(key, json::array_t(countToWrite, json::object()));
    if (!stored.is_array()) refuse(key, "a list of objects");
    for (std::size_t index = 0; index < stored.size(); ++index) {
        Fields inner(stored[index], purpose_);
        visit(inner, index);
    }
}

} // namespace gemline
