#pragma once

#include <string>
#include <string_view>

namespace gemline {

/// Where the game runs in a browser, if the build was told: GEMLINE_SITE_URL.
std::string siteAddress();

/// A link to that site or, with none, the bare code.
std::string sharedForm(std::string_view code);

} // namespace gemline
