#pragma once

#include "core/codes/CodeBody.hpp"
#include "core/util/Text.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace gemline {

struct TextForm {
    Range<int> lengths;
    Range<int> bytes;
};
inline constexpr TextForm codedKeyword{{1, 31}, {' ', '~'}};

/// A body that is being written or read, so that the format lists its values once.
class BodyFields {
public:
    explicit BodyFields(CodeWriter& writer) : writer_(&writer) {}
    explicit BodyFields(CodeReader& reader) : reader_(&reader) {}

    void number(int& value, Range<int> range) const {
        if (writer_ != nullptr) return writer_->number(value, range);
        value = reader_->number(range);
    }
    void flag(bool& value) const {
        if (writer_ != nullptr) return writer_->flag(value);
        value = reader_->flag();
    }
    void bigNumber(std::uint64_t& value) const {
        if (writer_ != nullptr) return writer_->bigNumber(value);
        value = reader_->bigNumber();
    }
    void name(std::string& value) const {
        if (writer_ != nullptr) return writer_->name(value);
        value = reader_->name();
    }
    void characters(std::string& value, int most) const {
        if (writer_ != nullptr) return writer_->characters(value, most);
        value = reader_->characters(most);
    }
    /// @returns whether there is a value, whose own fields are to follow.
    template <class Value>
    [[nodiscard]] bool presence(std::optional<Value>& value) const {
        bool isThere = value.has_value();
        flag(isThere);
        if (isThere && !value) value.emplace();
        return isThere;
    }
    template <class List>
    void length(List& list, Range<int> range) const {
        int size = static_cast<int>(list.size());
        number(size, range);
        list.resize(static_cast<std::size_t>(size));
    }
    void text(std::string& value, TextForm form) const {
        length(value, form.lengths);
        for (char& letter : value) {
            int byte = static_cast<unsigned char>(letter);
            number(byte, form.bytes);
            letter = static_cast<char>(byte);
        }
        value = printable(value);
    }

private:
    CodeWriter* writer_ = nullptr;
    CodeReader* reader_ = nullptr;
};

} // namespace gemline
