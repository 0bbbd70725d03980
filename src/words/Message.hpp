#pragma once

#include <string_view>

// An English text that has yet to be translated. xgettext finds the calls of these three functions,
// so their arguments must be literals.

namespace gemline {

struct Message {
    std::string_view english{};
    std::string_view context{}; ///< It tells apart texts that are alike in English only.
    std::string_view plural{};  ///< If there is one, the argument "count" chooses the form.
};

constexpr Message msg(std::string_view english) {
    return {english};
}

constexpr Message msgc(std::string_view context, std::string_view english) {
    return {english, context};
}

constexpr Message msgn(std::string_view singular, std::string_view plural) {
    return {singular, {}, plural};
}

} // namespace gemline
