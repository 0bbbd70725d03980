#include "core/util/Entropy.hpp"

#include <random>

namespace gemline {

Random& entropy() {
    static thread_local Random random = [] {
        std::random_device device;
        const std::uint64_t high = device();
        return Random((high << 32) | device());
    }();
    return random;
}

Seed shortSeed(Random random) {
    constexpr int sixDigitNumbers = 900'000;
    return 100'000 + static_cast<Seed>(random.below(sixDigitNumbers));
}

Seed freshSeed() {
    return shortSeed(Random(entropy().next()));
}

Random randomFrom(std::string_view text) {
    Random random(0);
    for (const char letter : text) {
        random = Random(random.next() + static_cast<unsigned char>(letter));
    }
    return random;
}

} // namespace gemline
