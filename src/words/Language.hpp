#pragma once

#include "words/Catalogue.hpp"

#include <span>
#include <vector>

namespace gemline {

struct Language {
    std::string_view code;                ///< As in po/LINGUAS, such as "pt_BR".
    const Catalogue* catalogue = nullptr; ///< English has none.
    bool groupsDigits = true;
    std::string_view knownName{}; ///< Its own, so that a list of languages needs no catalogue.

    /// With its arguments still in braces. What has not been translated stays English.
    [[nodiscard]] std::string translate(Message message, std::uint64_t count = 1) const;
    /// "Deutsch".
    [[nodiscard]] std::string ownName() const;
};

/// English, and then those of po/LINGUAS.
std::span<const Language> languages();

/// The one that serves a name such as "de", "pt-BR" or "de_AT.UTF-8"; null if none does.
const Language* languageNamed(std::string_view name);

/// The first of these that the game speaks, or else English.
const Language& firstSpokenOf(const std::vector<std::string>& names);

/// What LANGUAGE, LC_ALL, LC_MESSAGES or LANG asks for, whichever is the first to be set.
std::vector<std::string> languagesInEnvironment();

/// What all words are made in, on the main thread. Until a window chooses, it is the terminal's
/// English, whose numbers are plain for scripts to read.
const Language& currentLanguage();
void useLanguage(const Language& language);
const Language& terminalEnglish();

} // namespace gemline
