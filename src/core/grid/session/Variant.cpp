#include "core/grid/session/Variant.hpp"

#include "core/system/Date.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

namespace gemline {

std::string Variant::toString() const {
    if (rulesOf(mode).hasGoals()) return printable(level);
    if (rulesOf(mode).isDated()) {
        const auto date = Date::fromNumber(day);
        return date ? date->toString() : std::to_string(day);
    }
    const std::string_view extra = specials ? "" : ", no specials";
    return fmt::format("{}{}x{}, {} colours{}", ownBoard ? "Own " : "", size.height, size.width,
                       colours, plain ? ", plain" : extra);
}

} // namespace gemline
