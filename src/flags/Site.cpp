#include "flags/Site.hpp"

#include "core/codes/Code.hpp"

namespace gemline {

std::string siteAddress() {
    return GEMLINE_SITE_URL;
}

std::string sharedForm(std::string_view code) {
    return linkTo(siteAddress(), code);
}

} // namespace gemline
