#pragma once

#include <chrono>
#include <future>

namespace gemline {

/// Whether get() would not wait for another thread. A deferred future does its work there.
template <class Result>
bool isReady(const std::future<Result>& future) {
    return future.valid() &&
           future.wait_for(std::chrono::seconds(0)) != std::future_status::timeout;
}

} // namespace gemline
