#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <utility>

#include "core/util/Futures.hpp"

namespace gemline::ui {

/// The program waits for it before it ends, but nothing else does.
void runInBackground(std::function<void()> work);

/// False once nobody waits for a job's result.
using IsWanted = std::function<bool()>;

/// Thinking that is done on another thread, so that the window never waits for it.
template <class Result>
class Job {
public:
    /// `work` must own all that it reads.
    template <class Work>
    void start(Work work) {
        auto task = std::make_shared<std::packaged_task<Result()>>(std::move(work));
        future_ = task->get_future();
        runInBackground([task] { (*task)(); });
    }

    /// For work that can stop early, which is given an IsWanted to ask.
    template <class Work>
    void startStoppable(Work work) {
        interest_ = std::make_shared<bool>();
        start([work = std::move(work), interest = std::weak_ptr(interest_)] {
            return work([&] { return !interest.expired(); });
        });
    }

    [[nodiscard]] bool isRunning() const { return future_.valid(); }

    /// The result, once, when it has come. Throws what the work threw.
    std::optional<Result> take() {
        if (!isReady(future_)) return std::nullopt;
        return std::optional<Result>(std::in_place, future_.get());
    }

    /// The work runs on, and its result is dropped.
    void cancel() { future_ = {}; }

private:
    std::future<Result> future_;
    std::shared_ptr<bool> interest_;
};

} // namespace gemline::ui
