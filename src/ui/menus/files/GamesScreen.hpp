#pragma once

#include "ui/menus/files/FolderListing.hpp"
#include "ui/shell/Job.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Every game that can be played on: the unfinished ones, and those in the folder last used.
class GamesScreen final : public Screen {
public:
    using Screen::Screen;

    void arrive() override;
    [[nodiscard]] bool isWaiting() const override { return job_.isRunning(); }

private:
    struct Waiting {
        GamePreview preview;
        std::optional<UnfinishedGame> latest{}; ///< If it is its mode's own, and so has no file.
    };

    struct Found {
        std::vector<Waiting> unfinished{};
        std::vector<GamePreview> saved{};
        bool mayHaveMore = false;
    };

    static Found unfinishedAmong(const std::vector<UnfinishedGame>& latest,
                                 std::vector<GamePreview> displaced);

    bool advance(Tick tick) override;
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Box sections();
    void open(const std::filesystem::path& path);

    static constexpr std::size_t displacedAtATime = 20; ///< Each must be replayed.

    std::size_t mostDisplaced_ = displacedAtATime;
    Job<Found> job_;
    std::optional<Found> found_;
};

} // namespace gemline::ui
