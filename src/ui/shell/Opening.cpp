#include "ui/shell/Opening.hpp"

#include "core/profile/ProfileFile.hpp"

#include <utility>

namespace gemline::ui {

Steps<Opened> opening(Steps<GridSession> deal) {
    return [deal = std::move(deal)]() -> std::optional<Opened> {
        std::optional<GridSession> game = deal();
        if (!game) return std::nullopt;
        return OpenedGame{std::move(*game)};
    };
}

Steps<Opened> openingCode(std::string text) {
    return [text = std::move(text)]() -> Opened {
        const bool isLevelText = !holdsSoundCode(text) && looksLikeLevel(text);
        return isLevelText ? openGameIn(text, {}, {}) : openGame(findCode(text));
    };
}

Steps<Opened> opening(std::filesystem::path path, std::function<std::string()> read,
                      const Profile& own) {
    return [path = std::move(path), read = std::move(read), copy = own.copy()]() -> Opened {
        const std::string text = read();
        if (isProfileFile(text)) return importOf(parseProfile(text, path), copy());
        return openGameIn(text, path, {});
    };
}

} // namespace gemline::ui
