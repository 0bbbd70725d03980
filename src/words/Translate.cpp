#include "words/Translate.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <cstdlib>

namespace gemline {

std::string tr(Message message, const Arguments& arguments) {
    if (arguments.empty()) return currentLanguage().translate(message);
    std::int64_t count = 1;
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const Argument& argument : arguments) {
        if (argument.name == std::string_view("count")) count = std::abs(argument.number);
        store.push_back(fmt::arg(argument.name, argument.text));
    }
    return fmt::vformat(currentLanguage().translate(message, static_cast<std::uint64_t>(count)),
                        store);
}

std::string paragraphOf(std::initializer_list<std::string> sentences) {
    std::string paragraph;
    for (const std::string& sentence : sentences) {
        if (paragraph.empty()) {
            paragraph = sentence;
        } else if (!sentence.empty()) {
            // TRANSLATORS: Leave out the space if your language has none after a full stop.
            paragraph = trc("two sentences", "{first} {second}",
                            {{"first", paragraph}, {"second", sentence}});
        }
    }
    return paragraph;
}

std::string factsOf(std::initializer_list<std::string> facts) {
    std::string line;
    for (const std::string& fact : facts) {
        // The first space is one that no line breaks at.
        if (!line.empty() && !fact.empty()) line += "\u00a0· ";
        line += fact;
    }
    return line;
}

std::string spokenList(const std::vector<std::string>& items) {
    std::string list;
    for (const std::string& item : items) list += list.empty() || item.empty() ? item : ", " + item;
    return list;
}

} // namespace gemline
