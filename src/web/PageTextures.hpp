#pragma once

#include "paint/Sources.hpp"

#include <emscripten/val.h>

#include <cstdint>
#include <map>
#include <utility>

namespace gemline::web {

// The page knows a texture by a number from 1 up, which stands in a handle's place.

inline paint::TextureHandle handleOf(const emscripten::val& number) {
    return reinterpret_cast<paint::TextureHandle>(
        number.as<std::uintptr_t>()); // NOLINT(*-int-to-ptr)
}

inline std::int32_t numberOf(paint::TextureHandle handle) {
    return static_cast<std::int32_t>(reinterpret_cast<std::uintptr_t>(handle));
}

/// The pictures of page/pictures.js. They have mipmaps, so one texture serves every size.
class PageTextures final : public paint::TextureSource {
public:
    explicit PageTextures(emscripten::val pictures) : pictures_(std::move(pictures)) {}

    /// Between frames the page adds pictures, and frees those that have not been asked for.
    void beginFrame() { inFrame_.clear(); }

    std::optional<paint::Texture> sprite(ui::Sprite sprite, float /*pixels*/) override {
        return named("sprites/" + std::string(nameOf(sprite)));
    }
    std::optional<paint::Texture> picture(const std::string& name, float /*pixels*/) override {
        return named(name);
    }
    std::optional<paint::Texture> backdrop(const std::string& name, ui::Point /*window*/) override {
        return named(name);
    }

private:
    std::optional<paint::Texture> named(const std::string& name) {
        const auto [entry, isNew] = inFrame_.try_emplace(name);
        if (!isNew) return entry->second;
        const auto found = pictures_.call<emscripten::val>("use", name);
        if (found.isUndefined()) return std::nullopt;
        return entry->second =
                   paint::Texture{handleOf(found["texture"]),
                                  {0, 0, found["width"].as<float>(), found["height"].as<float>()}};
    }

    emscripten::val pictures_;
    std::map<std::string, std::optional<paint::Texture>> inFrame_;
};

} // namespace gemline::web
