#include "core/standing/HighScores.hpp"

#include <algorithm>

namespace gemline {

void HighScores::add(const ScoreRecord& record) {
    if (rulesOf(record.variant.mode).recording == Recording::DailyMedal) return;
    Table& table = tables_[record.variant];
    table.ranking.insert(
        {record.id, record.score, record.moves, record.stars, record.date, record.assisted});
    table.lastPlayed = ++games_;
}

const HighScores::Ranking& HighScores::of(const Variant& variant) const {
    static const Ranking none;
    const auto table = tables_.find(variant);
    return table != tables_.end() ? table->second.ranking : none;
}

std::vector<Variant> HighScores::variantsOf(Mode mode) const {
    std::vector<Variant> variants;
    for (const auto& [variant, table] : tables_) {
        if (variant.mode == mode) variants.push_back(variant);
    }
    std::ranges::sort(variants, std::ranges::greater{},
                      [this](const Variant& variant) { return tables_.at(variant).lastPlayed; });
    return variants;
}

} // namespace gemline
