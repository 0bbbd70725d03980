#pragma once

#include "core/profile/Profile.hpp"
#include "core/profile/ProfileImport.hpp"
#include "core/save/GameFiles.hpp"
#include "core/util/Steps.hpp"

#include <functional>
#include <variant>

namespace gemline::ui {

using Opened = std::variant<OpenedGame, ProfileImport>;
using FailureHandler = std::function<void(const FileError&)>;

/// Something that may take a while to make ready: a long save to replay, or a par to work out.
struct OpenRequest {
    Steps<Opened> open;
    FailureHandler onFailure{};
};

Steps<Opened> opening(Steps<GridSession> deal);

/// Of a text that holds a code, or that is a level.
Steps<Opened> openingCode(std::string text);

/// Of a file, whose text `read` gives. A profile in it is compared with `own` as that is now.
Steps<Opened> opening(std::filesystem::path path, std::function<std::string()> read,
                      const Profile& own);

} // namespace gemline::ui
