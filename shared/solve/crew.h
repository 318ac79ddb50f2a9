#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace gantry::solver {

/// Threads that share out numbered jobs. The caller's thread is member 0.
class Crew {
public:
    using Work = std::function<void(std::size_t job, std::size_t member)>;

    explicit Crew(std::size_t members);

    /// Returns once all the jobs are done, and throws what any of them threw.
    void run(std::size_t jobs, const Work& work);

private:
    void takeJobs(std::unique_lock<std::mutex>& lock, std::size_t member);

    std::mutex mutex_;
    std::condition_variable_any posted_;
    std::condition_variable finished_;
    const Work* work_ = nullptr;
    std::size_t jobs_ = 0;
    std::size_t taken_ = 0;
    std::size_t done_ = 0;
    std::exception_ptr failure_;
    std::vector<std::jthread> threads_; ///< Last, so that they end before what they use.
};

} // namespace gantry::solver
