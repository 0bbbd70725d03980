#include "core/grid/session/Variant.hpp"

#include <fmt/format.h>

namespace gemline {

std::string Variant::toString() const {
    const std::string_view extra = specials ? "" : ", no specials";
    return fmt::format("{}{}x{}, {} colours{}", ownBoard ? "Own " : "", size.height, size.width,
                       colours, plain ? ", plain" : extra);
}

} // namespace gemline
