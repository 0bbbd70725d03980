#include "desktop/paint/Pixels.hpp"

#include "core/util/Range.hpp"
#include "desktop/Sfml.hpp"

namespace gemline::desktop {
namespace {

constexpr int channels = 4;

Pixels blank(int width, int height) {
    return {width, height,
            std::vector<std::uint8_t>(static_cast<std::size_t>(width) *
                                      static_cast<std::size_t>(height) * channels)};
}

const std::uint8_t* pixelAt(const Pixels& pixels, int x, int y) {
    return pixels.bytes.data() + (std::ptrdiff_t{y} * pixels.width + x) * channels;
}

/// Two neighbouring rows or columns of a source, and the second's share in 256ths.
struct Tap {
    int first;
    int share;
};

Tap tapFor(int index, int count, int sourceCount, float step) {
    const float place =
        (ui::real(index) + 0.5F - ui::real(count) / 2) * step + ui::real(sourceCount - 1) / 2;
    const int first = std::clamp(static_cast<int>(place), 0, sourceCount - 2);
    return {first, std::clamp(static_cast<int>((place - ui::real(first)) * 256), 0, 256)};
}

} // namespace

Pixels Pixels::named(std::string_view name) {
    const sf::Image image = sfml::imageNamed(name);
    const sf::Vector2i size(image.getSize());
    Pixels pixels{
        size.x,
        size.y,
        {image.getPixelsPtr(), image.getPixelsPtr() + std::ptrdiff_t{size.x} * size.y * channels}};
    for (auto pixel = pixels.bytes.begin(); pixel != pixels.bytes.end(); pixel += channels) {
        if (pixel[3] == 255) continue;
        for (int channel = 0; channel < 3; ++channel)
            pixel[channel] = static_cast<std::uint8_t>(pixel[channel] * pixel[3] / 255);
    }
    return pixels;
}

Pixels Pixels::halved() const {
    Pixels half = blank(width / 2, height / 2);
    std::uint8_t* out = half.bytes.data();
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            const std::uint8_t* above = pixelAt(*this, 2 * x, 2 * y);
            const std::uint8_t* below = pixelAt(*this, 2 * x, 2 * y + 1);
            for (int i = 0; i < channels; ++i)
                *out++ = static_cast<std::uint8_t>(
                    (above[i] + above[i + channels] + below[i] + below[i + channels] + 2) / 4);
        }
    }
    return half;
}

Pixels Pixels::covering(WindowSize size) const {
    const float step =
        std::min(ui::real(width) / ui::real(size.width), ui::real(height) / ui::real(size.height));
    Pixels scaled = blank(size.width, size.height);
    std::uint8_t* out = scaled.bytes.data();
    for (int y = 0; y < size.height; ++y) {
        const Tap down = tapFor(y, size.height, height, step);
        for (int x = 0; x < size.width; ++x) {
            const Tap across = tapFor(x, size.width, width, step);
            const auto along = [&](const std::uint8_t* left) {
                return left[0] * (256 - across.share) + left[channels] * across.share;
            };
            const std::uint8_t* above = pixelAt(*this, across.first, down.first);
            const std::uint8_t* below = pixelAt(*this, across.first, down.first + 1);
            for (int i = 0; i < channels; ++i)
                *out++ = static_cast<std::uint8_t>(
                    (along(above + i) * (256 - down.share) + along(below + i) * down.share) >> 16);
        }
    }
    return scaled;
}

ui::Rect Pixels::inkedPart() const {
    constexpr int faintest = 6;
    Range<int> rows{height, 0};
    Range<int> cols{width, 0};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            if (pixelAt(*this, x, y)[3] < faintest) continue;
            rows = {std::min(rows.least, y), y + 1};
            cols = {std::min(cols.least, x), std::max(cols.most, x + 1)};
        }
    }
    return ui::Rect{ui::real(cols.least), ui::real(rows.least), ui::real(cols.most - cols.least),
                    ui::real(rows.most - rows.least)}
        .inset(-0.5F);
}

} // namespace gemline::desktop
