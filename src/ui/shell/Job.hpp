#pragma once

#include "core/util/Futures.hpp"
#include "core/util/Steps.hpp"
#include "ui/shell/Background.hpp"

#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <utility>

namespace gemline::ui {

/// False once nobody waits for a job's result.
using IsWanted = std::function<bool()>;

/// Thinking that is done in the background, so that no frame waits for it. All work must own what
/// it reads.
template <class Result>
class Job {
public:
    /// As one step, which is done even if nobody waits for it by then.
    template <class Work>
    void start(Work work) {
        startInSteps(
            [work = std::move(work)] { return std::optional<Result>(std::in_place, work()); });
    }

    /// For work that can stop early, which is given an IsWanted to ask.
    template <class Work>
    void startStoppable(Work work) {
        const IsWanted isWanted = takeInterest();
        run([work = std::move(work), isWanted] { return work(isWanted); }, isWanted);
    }

    /// It stops between two steps once nobody waits for it.
    void startInSteps(Steps<Result> steps) { run(std::move(steps), takeInterest()); }

    [[nodiscard]] bool isRunning() const { return future_.valid(); }

    /// The result, once, when it has come. Throws what the work threw.
    std::optional<Result> take() {
        if (!isReady(future_)) return std::nullopt;
        return std::optional<Result>(std::in_place, future_.get());
    }

    void cancel() {
        future_ = {};
        interest_.reset();
    }

private:
    IsWanted takeInterest() {
        interest_ = std::make_shared<bool>();
        return [interest = std::weak_ptr(interest_)] { return !interest.expired(); };
    }

    void run(Steps<Result> steps, IsWanted isWanted) {
        const auto promise = std::make_shared<std::promise<Result>>();
        future_ = promise->get_future();
        runInBackground([promise, steps = std::move(steps), isWanted = std::move(isWanted)] {
            try {
                std::optional<Result> result = steps();
                if (!result) return !isWanted();
                promise->set_value(std::move(*result));
            } catch (...) {
                promise->set_exception(std::current_exception());
            }
            return true;
        });
    }

    std::future<Result> future_;
    std::shared_ptr<bool> interest_;
};

} // namespace gemline::ui
