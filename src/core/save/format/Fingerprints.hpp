#pragma once

#include "core/save/format/Fields.hpp"
#include "core/util/Entropy.hpp"
#include "core/util/Text.hpp"

#include <set>
#include <string>
#include <vector>

namespace gemline {

/// As a list of texts, for the reason that Fields::bigNumber() gives.
inline void visitFingerprints(Fields& fields, const char* key,
                              std::set<Fingerprint>& fingerprints) {
    std::vector<std::string> numbers;
    numbers.reserve(fingerprints.size());
    for (const Fingerprint number : fingerprints) numbers.push_back(std::to_string(number));
    fields.texts(key, numbers);
    for (const std::string& digits : numbers) {
        if (const auto number = parseInteger<Fingerprint>(digits)) fingerprints.insert(*number);
    }
}

} // namespace gemline
