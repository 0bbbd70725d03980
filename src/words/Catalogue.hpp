#pragma once

#include "core/util/Content.hpp"
#include "words/Message.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace gemline {

/// One language's translations.
class Catalogue {
public:
    Catalogue() = default;
    virtual ~Catalogue() = default;
    Catalogue(const Catalogue&) = delete;
    Catalogue(Catalogue&&) = delete;
    Catalogue& operator=(const Catalogue&) = delete;
    Catalogue& operator=(Catalogue&&) = delete;

    /// With its arguments still in braces. Empty if it has not been translated.
    [[nodiscard]] virtual std::optional<std::string> find(Message message,
                                                          std::uint64_t count) const = 0;
};

/// What msgfmt makes of a .po file. It is searched where it lies, so it costs nothing to load.
class CompiledCatalogue final : public Catalogue {
public:
    /// Which of a message's forms goes with a count.
    using PluralRule = std::size_t (*)(std::uint64_t);

    /// It has no translations for as long as catalogueBytes lacks that file.
    CompiledCatalogue(std::string_view file, PluralRule pluralRule)
        : file_(file), pluralRule_(pluralRule) {}

    [[nodiscard]] std::optional<std::string> find(Message message,
                                                  std::uint64_t count) const override;

private:
    std::string_view file_;
    PluralRule pluralRule_;
};

/// By a name such as "de.mo". The build generates the definition, except for a browser, where a
/// file is empty until the page has fetched it.
Bytes catalogueBytes(std::string_view name);

} // namespace gemline
