#pragma once

#include "core/row/RowSession.hpp"
#include "ui/controls/Control.hpp"

#include <fmt/format.h>

namespace gemline::ui {

inline Control nameField(Rect rect, std::string name,
                         std::function<void(const std::string&)> rename) {
    const auto edit = [rename = std::move(rename)](const std::string& typed) -> Complaint {
        if (!isValidName(typed))
            return fmt::format("A name has at most {} printable characters.", longestName);
        rename(typed);
        return std::nullopt;
    };
    return {.look = Look::Field,
            .rect = rect,
            .text = std::move(name),
            .edit = edit,
            .placeholder = "Type a name"};
}

} // namespace gemline::ui
