#include "ui/sound/Sound.hpp"

#include <gemline/Random.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <limits>
#include <numbers>

namespace gemline::ui {
namespace {

struct Note {
    int degree;      ///< In the C major pentatonic scale; 0 is middle C, and 5 the C above.
    double start;    ///< In seconds.
    double ring;     ///< Seconds until it has died away.
    double loudness; ///< Full scale is 1.
};

/// Notes one after another.
std::vector<Note> arpeggio(std::initializer_list<int> degrees, double interval, double ring,
                           double loudness) {
    std::vector<Note> notes;
    for (const int degree : degrees) {
        notes.push_back({degree, interval * static_cast<double>(notes.size()), ring, loudness});
    }
    return notes;
}

/// Each wave of a cascade adds a voice below the last.
std::vector<Note> matchOf(int step) {
    std::vector<Note> notes = arpeggio({5, 8}, 0.045, 0.6, 0.2);
    const auto voices = std::to_array<Note>(
        {{3, 0, 0.7, 0.09}, {0, 0, 0.9, 0.1}, {-5, 0, 1.1, 0.1}, {10, 0.09, 0.7, 0.05}});
    notes.insert(notes.end(), voices.begin(),
                 voices.begin() + std::min<std::ptrdiff_t>(step, voices.size()));
    return notes;
}

/// Filtered noise under the bells, for what breaks or bursts.
struct Noise {
    double seconds = 0;
    double loudness = 0;
    double brightness = 0; ///< From 0, a thud, to 1, a hiss.
};

Noise noiseOf(Sound sound) {
    switch (sound) {
    case Sound::Flame: return {0.5, 0.3, 0.03};
    case Sound::Star: return {0.35, 0.06, 0.6};
    case Sound::Nova: return {0.9, 0.3, 0.02};
    case Sound::Combo: return {1.1, 0.3, 0.015};
    case Sound::Crack: return {0.16, 0.25, 0.2};
    case Sound::Melt: return {0.1, 0.05, 0.9};
    case Sound::Rustle: return {0.25, 0.08, 0.4};
    case Sound::Portal: return {0.4, 0.05, 0.12};
    case Sound::Belt: return {0.3, 0.1, 0.04};
    case Sound::Fuse: return {0.35, 0.07, 1};
    default: return {};
    }
}

std::vector<Note> scoreOf(Cue cue) {
    switch (cue.sound) {
    case Sound::Combo: return arpeggio({-10, -7, -5, 0, 3, 5, 8, 10, 13, 15}, 0.04, 1.3, 0.1);
    case Sound::Praise: return arpeggio({5, 7, 8, 10}, 0.06, 0.9, 0.08);
    case Sound::Crack: return arpeggio({-7, -5}, 0.03, 0.18, 0.16);
    case Sound::Melt: return arpeggio({15, 13, 17}, 0.03, 0.25, 0.06);
    case Sound::Rustle: return arpeggio({-3, -2}, 0.07, 0.25, 0.1);
    case Sound::Award: return arpeggio({5, 8, 10}, 0.04, 1, 0.13);
    case Sound::Portal: return arpeggio({9, 6, 3, 8, 11, 14}, 0.035, 0.4, 0.05);
    case Sound::Belt: return arpeggio({-6, -4, -6, -4}, 0.07, 0.07, 0.13);
    case Sound::Fuse: return arpeggio({9, 9}, 0.11, 0.07, 0.11);
    case Sound::Spring: return arpeggio({2, 6, 4, 9, 12}, 0.055, 0.22, 0.11);
    case Sound::Select: return arpeggio({8}, 0, 0.14, 0.14);
    case Sound::Swap: return arpeggio({3, 5}, 0.05, 0.16, 0.14);
    case Sound::Refuse: return arpeggio({-1, -3}, 0.09, 0.24, 0.22);
    case Sound::Match: return matchOf(cue.step);
    case Sound::Made: return arpeggio({10, 12, 13}, 0.05, 0.5, 0.09);
    case Sound::Flame: return arpeggio({-5, -7, -2}, 0.03, 0.7, 0.2);
    case Sound::Star: return arpeggio({15, 13, 12, 10, 8}, 0.03, 0.5, 0.1);
    case Sound::Prism: return arpeggio({5, 6, 7, 8, 9, 10, 11, 12, 13, 15}, 0.035, 0.6, 0.09);
    case Sound::Nova: return arpeggio({-10, -5, -2, 0, 7, 10, 13}, 0.035, 1.2, 0.13);
    case Sound::Shuffle: return arpeggio({7, 4, 8, 3, 6, 5}, 0.06, 0.25, 0.1);
    case Sound::LevelUp: return arpeggio({3, 5, 7, 8}, 0.09, 0.8, 0.16);
    case Sound::Tick: return arpeggio({4}, 0, 0.08, 0.14);
    case Sound::Win: return arpeggio({0, 2, 3, 5, 7, 8, 10}, 0.1, 1.3, 0.15);
    case Sound::Loss: return arpeggio({4, 2, 1, -1}, 0.2, 1.1, 0.17);
    }
    return {};
}

double frequencyOf(int degree) {
    constexpr std::array semitones{0, 2, 4, 7, 9};
    constexpr double middleC = 261.63;
    const int place = (degree % 5 + 5) % 5;
    const int octave = (degree - place) / 5;
    return middleC * std::exp2(octave + semitones.at(static_cast<std::size_t>(place)) / 12.0);
}

std::size_t samplesIn(double seconds) {
    return static_cast<std::size_t>(seconds * samplesASecond);
}

/// A decaying sine, as a complex number that turns and shrinks a little with each sample.
void addPartial(std::vector<double>& mix, const Note& note, double frequency) {
    constexpr double silence = 1e-3;
    const auto attack = static_cast<double>(samplesIn(0.006)); // A sudden start would click.
    const std::size_t length = samplesIn(note.ring);
    const std::size_t start = samplesIn(note.start);
    const std::complex turn = std::polar(std::pow(silence, 1 / static_cast<double>(length)),
                                         2 * std::numbers::pi * frequency / samplesASecond);
    mix.resize(std::max(mix.size(), start + length));
    std::complex wave(note.loudness);
    for (std::size_t i = 0; i < length; ++i, wave *= turn) {
        mix[start + i] += wave.imag() * std::min(static_cast<double>(i) / attack, 1.0);
    }
}

void addNoise(std::vector<double>& mix, Noise noise) {
    const std::size_t length = samplesIn(noise.seconds);
    mix.resize(std::max(mix.size(), length));
    Random random(1);
    double amplitude = 0;
    for (std::size_t i = 0; i < length; ++i) {
        amplitude += (random.below(2001) / 1000.0 - 1 - amplitude) * noise.brightness;
        const double time = static_cast<double>(i) / static_cast<double>(length);
        // The filter takes away more, the darker it is.
        mix[i] += amplitude / std::sqrt(noise.brightness) * noise.loudness *
                  std::min(40 * time, 1.0) * std::pow(1 - time, 4);
    }
}

} // namespace

std::vector<std::int16_t> synthesise(Cue cue) {
    std::vector<double> mix;
    addNoise(mix, noiseOf(cue.sound));
    for (const Note& note : scoreOf(cue)) {
        const double frequency = frequencyOf(note.degree + cue.step);
        for (const double overtone : {1, 2, 3, 4}) {
            const Note partial{note.degree, note.start, note.ring / overtone,
                               note.loudness / (overtone * overtone)};
            addPartial(mix, partial, frequency * overtone);
        }
    }
    std::vector<std::int16_t> samples(mix.size());
    std::ranges::transform(mix, samples.begin(), [](double amplitude) {
        return static_cast<std::int16_t>(std::tanh(amplitude) *
                                         std::numeric_limits<std::int16_t>::max());
    });
    return samples;
}

} // namespace gemline::ui
