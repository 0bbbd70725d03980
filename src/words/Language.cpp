#include "words/Language.hpp"

#include "core/util/Text.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>

namespace gemline {
namespace {

std::vector<Language> builtInLanguages() {
    static std::deque<CompiledCatalogue> catalogues;
    std::vector<Language> all{{"en"}};
// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): a plural rule is an expression
#define GEMLINE_LANGUAGE(code, name, rule)                                                         \
    all.push_back({code,                                                                           \
                   &catalogues.emplace_back(code ".mo",                                            \
                                            []([[maybe_unused]] std::uint64_t n) {                 \
                                                return static_cast<std::size_t>(rule);             \
                                            }),                                                    \
                   true, name});
#include <Languages.inc>
#undef GEMLINE_LANGUAGE
    return all;
}

/// "de-AT.UTF-8" as {"de", "at"}.
std::vector<std::string> partsOfName(std::string_view name) {
    name = name.substr(0, name.find_first_of(".@"));
    std::vector<std::string> parts;
    for (auto part = takeWord(name, "-_ "); !part.empty(); part = takeWord(name, "-_ "))
        parts.push_back(lowerCase(part));
    return parts;
}

/// Unlike other regional forms, it is written with other characters.
bool isTraditionalChinese(const std::vector<std::string>& parts) {
    constexpr auto marks = std::to_array<std::string_view>({"hant", "tw", "hk", "mo"});
    return parts.size() > 1 && parts[0] == "zh" && std::ranges::count(marks, parts[1]) > 0;
}

const Language*& chosenLanguage() {
    static const Language* chosen = &terminalEnglish();
    return chosen;
}

} // namespace

std::string Language::translate(Message message, std::uint64_t count) const {
    if (auto found = catalogue != nullptr ? catalogue->find(message, count) : std::nullopt)
        return std::move(*found);
    return std::string(count == 1 || message.plural.empty() ? message.english : message.plural);
}

std::string Language::ownName() const {
    if (!knownName.empty()) return std::string(knownName);
    // TRANSLATORS: Do not translate "English": give your own language's name, such as "Deutsch".
    return translate(msgc("the name of this language, in itself", "English"));
}

std::span<const Language> languages() {
    static const std::vector<Language> all = builtInLanguages();
    return all;
}

const Language* languageNamed(std::string_view name) {
    const std::vector<std::string> wanted = partsOfName(name);
    const Language* nearest = nullptr;
    for (const Language& language : languages()) {
        const std::vector<std::string> parts = partsOfName(language.code);
        if (parts == wanted) return &language;
        const bool serves = !wanted.empty() && parts.front() == wanted.front() &&
                            isTraditionalChinese(parts) == isTraditionalChinese(wanted);
        if (serves && nearest == nullptr) nearest = &language;
    }
    return nearest;
}

const Language& firstSpokenOf(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        if (const Language* language = languageNamed(name)) return *language;
    }
    return languages().front();
}

std::vector<std::string> languagesInEnvironment() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(variable);
        if (value == nullptr || *value == '\0') continue;
        const auto names = split(value, ":");
        return {names.begin(), names.end()};
    }
    return {};
}

const Language& currentLanguage() {
    return *chosenLanguage();
}

void useLanguage(const Language& language) {
    chosenLanguage() = &language;
}

const Language& terminalEnglish() {
    static constexpr Language english{.code = "en", .groupsDigits = false};
    return english;
}

} // namespace gemline
