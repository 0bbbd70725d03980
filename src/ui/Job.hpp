#pragma once

#include <chrono>
#include <future>
#include <optional>
#include <utility>

namespace gemline::ui {

/// Thinking that is done on another thread, so that the window never waits for it.
template <class Result>
class Job {
public:
    /// `work` must own all that it reads.
    template <class Work>
    void start(Work work) {
        future_ = std::async(std::launch::async, std::move(work));
    }

    [[nodiscard]] bool isRunning() const { return future_.valid(); }

    /// The result, once.
    std::optional<Result> take() {
        if (!isRunning() ||
            future_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            return std::nullopt;
        }
        return std::optional<Result>(std::in_place, future_.get());
    }

    /// Waits for the work, which is never more than a few frames' worth, and drops its result.
    void cancel() { future_ = {}; }

private:
    std::future<Result> future_;
};

} // namespace gemline::ui
