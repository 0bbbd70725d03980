#pragma once

#include "core/grid/generator/Design.hpp"
#include "core/grid/generator/Flaws.hpp"
#include "core/grid/generator/PatternBook.hpp"
#include "core/grid/generator/Repertoire.hpp"

#include <string>
#include <string_view>

namespace gemline::generator {

/// Proposes candidates for an order, and revises each by its flaw.
class Designer {
public:
    /// @throws std::invalid_argument if there is no such world, or no pattern can meet the order.
    Designer(LevelOrder order, Random random);

    /// Without moves or stars.
    [[nodiscard]] Level candidate() const;
    void revise(FlawKind flaw);

private:
    Motif nextMotif();
    Design freshDesign();
    bool remedy(FlawKind flaw);

    LevelOrder order_;
    Random random_;
    std::string world_;
    WorldStyle style_;
    std::string_view palette_;
    int motifs_ = 0;
    int designs_ = 0;
    int remedies_ = 0; ///< That the present design has had.
    Motif motif_{};
    Design design_;
};

} // namespace gemline::generator
