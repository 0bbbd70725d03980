#pragma once

#include "words/Language.hpp"
#include "words/Numbers.hpp"

#include <concepts>
#include <functional>
#include <initializer_list>
#include <utility>

// Whole texts in the current language. docs/translating.md has the rules for writing one.

namespace gemline {

/// What fills a message's "{name}".
struct Argument {
    Argument(const char* key, std::string_view words) : name(key), text(words) {}

    template <std::integral Number>
    Argument(const char* key, Number value)
        : name(key), number(static_cast<std::int64_t>(value)), text(grouped(number)) {}

    const char* name;
    std::int64_t number = 0;
    std::string text;
};

using Arguments = std::vector<Argument>;

std::string tr(Message message, const Arguments& arguments = {});

inline std::string tr(const char* english, const Arguments& arguments = {}) {
    return tr(Message{english}, arguments);
}

inline std::string trc(const char* context, const char* english, const Arguments& arguments = {}) {
    return tr(Message{english, context}, arguments);
}

/// The count is the argument "count".
template <std::integral Number>
std::string trn(const char* singular, const char* plural, Number count, Arguments others = {}) {
    others.emplace_back("count", count);
    return tr(Message{singular, {}, plural}, others);
}

/// A text of assets/, such as a badge's title. scripts/languages/content.py gives its context.
inline std::string translatedContent(std::string_view context, std::string_view english) {
    return currentLanguage().translate({english, context});
}

/// Whole sentences, one after another. Empty ones are left out.
std::string paragraphOf(std::initializer_list<std::string> sentences);

/// Short facts, apart by dots: "Zen · assisted". Empty ones are left out.
std::string factsOf(std::initializer_list<std::string> facts);

/// For a screen reader, which pauses at a comma. Empty ones are left out.
std::string spokenList(const std::vector<std::string>& items);

/// Words that cost too much to make for each frame. They are made again in a new language.
template <class Words>
class Worded {
public:
    Worded() = default;
    explicit Worded(std::function<Words()> make)
        : make_(std::move(make)), language_(&currentLanguage()), words_(make_()) {}

    [[nodiscard]] const Words& get() const {
        if (make_ && std::exchange(language_, &currentLanguage()) != &currentLanguage())
            words_ = make_();
        return words_;
    }

private:
    std::function<Words()> make_;
    mutable const Language* language_ = nullptr;
    mutable Words words_{};
};

} // namespace gemline
