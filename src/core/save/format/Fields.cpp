#include "core/save/format/Fields.hpp"

#include "core/util/Text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gemline {

using nlohmann::json;

void Fields::flag(const char* key, bool& value) {
    const json stored = field(key, value);
    if (!stored.is_boolean()) refuse(key, "true or false");
    value = stored.get<bool>();
}

void Fields::number(const char* key, int& value, Range<int> range) {
    std::int64_t wide = value;
    number(key, wide, {range.least, range.most});
    value = static_cast<int>(wide);
}

void Fields::number(const char* key, std::int64_t& value, Range<std::int64_t> range) {
    const json stored = field(key, value);
    if (!stored.is_number_integer() || !range.contains(stored.get<std::int64_t>())) {
        refuse(key, fmt::format("a whole number from {} to {}", range.least, range.most));
    }
    value = stored.get<std::int64_t>();
}

void Fields::text(const char* key, std::string& value) {
    const json stored = field(key, value);
    if (!stored.is_string()) refuse(key, "text");
    value = stored.get<std::string>();
}

void Fields::texts(const char* key, std::vector<std::string>& values) {
    if (purpose_ == Purpose::Write) {
        (*object_)[key] = values;
        return;
    }
    const json stored = field(key, values);
    if (!stored.is_array() ||
        !std::ranges::all_of(stored, [](const json& item) { return item.is_string(); })) {
        refuse(key, "a list of texts");
    }
    stored.get_to(values);
}

void Fields::object(const char* key, const Visit& visit) {
    json stored = purpose_ == Purpose::Read ? field(key, json::object())
                                            : object_->value(key, json::object());
    if (!stored.is_object()) refuse(key, "an object");
    Fields inner = *this;
    inner.object_ = &stored;
    visit(inner);
    // After a read, what is left is unknown, and goes back to be carried.
    if (purpose_ == Purpose::Write || !stored.empty()) (*object_)[key] = std::move(stored);
}

void Fields::document(const char* key, std::string& text) {
    if (purpose_ == Purpose::Write) {
        (*object_)[key] = json::parse(text);
        return;
    }
    const json stored = field(key, json::object());
    if (!stored.is_object()) refuse(key, "an object");
    text = stored.dump();
}

void Fields::documents(const char* key, std::vector<std::string>& texts) {
    if (purpose_ == Purpose::Write) {
        json& list = (*object_)[key] = json::array();
        for (const std::string& text : texts) list.push_back(json::parse(text));
        return;
    }
    const json list = field(key, json::array());
    if (!list.is_array()) refuse(key, "a list of objects");
    for (const json& stored : list) texts.push_back(stored.dump());
}

void Fields::bigNumber(const char* key, std::uint64_t& value) {
    std::string digits = std::to_string(value);
    text(key, digits);
    const auto parsed = parseInteger<std::uint64_t>(digits);
    if (!parsed) refuse(key, "the digits of a 64-bit number");
    value = *parsed;
}

Fields Fields::optional() const {
    Fields lenient = *this;
    lenient.isOptional_ = true;
    return lenient;
}

void Fields::carrying(std::string& unknownFields, const Visit& visit) {
    if (purpose_ == Purpose::Write && !unknownFields.empty())
        object_->update(json::parse(unknownFields));
    visit(*this);
    if (purpose_ == Purpose::Read) unknownFields = object_->empty() ? "" : object_->dump();
}

void Fields::refuse(std::string_view key, std::string_view expected) {
    throw std::invalid_argument(fmt::format("\"{}\" must be {}", key, expected));
}

bool Fields::holds(const char* key) const {
    return object_->contains(key);
}

json Fields::field(const char* key, json value) {
    if (purpose_ == Purpose::Write) return (*object_)[key] = std::move(value);
    if (const auto found = object_->find(key); found != object_->end()) {
        value = std::move(*found);
        object_->erase(found);
    } else if (!isOptional_) {
        throw std::invalid_argument(fmt::format("\"{}\" is missing", key));
    }
    return value;
}

void Fields::entries(const char* key, std::size_t countToWrite, std::vector<std::string>& unknown,
                     const std::function<void(Fields&, std::size_t)>& visit) {
    if (purpose_ == Purpose::Write) {
        json& list = (*object_)[key] = json::array_t(countToWrite, json::object());
        for (std::size_t index = 0; index < countToWrite; ++index) {
            Fields inner(list[index], purpose_);
            visit(inner, index);
        }
        for (const std::string& entry : unknown) list.push_back(json::parse(entry));
        return;
    }
    const json list = field(key, json::array());
    if (!list.is_array()) refuse(key, "a list of objects");
    for (const json& entry : list) {
        try {
            json consumed = entry;
            Fields inner(consumed, purpose_);
            visit(inner, 0);
        } catch (const std::invalid_argument&) {
            unknown.push_back(entry.dump());
        }
    }
}

} // namespace gemline
