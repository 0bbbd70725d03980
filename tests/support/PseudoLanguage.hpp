#pragma once

#include "core/util/Text.hpp"
#include "words/Language.hpp"

#include <array>
#include <cctype>

namespace gemline::test {

/// English with every word 40% longer and an accent on every vowel, so that a plain vowel on the
/// screen has bypassed the catalogue.
class PseudoCatalogue final : public Catalogue {
public:
    static constexpr std::string_view vowels = "aeiouyAEIOUY";

    [[nodiscard]] std::optional<std::string> find(Message message,
                                                  std::uint64_t count) const override {
        const std::string english = languages().front().translate(message, count);
        std::string longer;
        int owed = 0; // In tenths of a letter.
        bool isInArgument = false;
        for (const char letter : english) {
            isInArgument = letter == '{' || (isInArgument && letter != '}');
            owed += isInArgument ? 0 : 4;
            if (isInArgument || std::isalpha(static_cast<unsigned char>(letter)) == 0) {
                longer += letter;
                continue;
            }
            for (longer += accented(letter); owed > 0; owed -= 10)
                longer += accented(lowerCase({&letter, 1}).front());
        }
        return longer;
    }

private:
    static std::string accented(char letter) {
        constexpr std::array marked{"á", "é", "í", "ó", "ú", "ý", "Á", "É", "Í", "Ó", "Ú", "Ý"};
        const std::size_t place = vowels.find(letter);
        return place == std::string_view::npos ? std::string(1, letter) : marked.at(place);
    }
};

inline const Language& pseudoLanguage() {
    static const PseudoCatalogue catalogue;
    static const Language language{"pseudo", &catalogue};
    return language;
}

} // namespace gemline::test
