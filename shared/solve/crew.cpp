#include "shared/solve/crew.h"

#include <utility>

namespace gantry::solver {

Crew::Crew(std::size_t members) {
    for (std::size_t member = 1; member < members; ++member) {
        threads_.emplace_back([this, member](const std::stop_token& stop) {
            std::unique_lock lock(mutex_);
            while (posted_.wait(lock, stop, [this] { return taken_ < jobs_; })) {
                takeJobs(lock, member);
            }
        });
    }
}

void Crew::run(std::size_t jobs, const Work& work) {
    std::unique_lock lock(mutex_);
    work_ = &work;
    jobs_ = jobs;
    taken_ = done_ = 0;
    posted_.notify_all();
    takeJobs(lock, 0);
    // It waits for jobs, not for members, so a thread that is slow to wake holds nobody up.
    finished_.wait(lock, [this] { return done_ == jobs_; });
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, {}));
    }
}

void Crew::takeJobs(std::unique_lock<std::mutex>& lock, std::size_t member) {
    while (taken_ < jobs_) {
        const std::size_t job = taken_++;
        std::exception_ptr failure;
        lock.unlock();
        try {
            (*work_)(job, member);
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        failure_ = failure_ ? failure_ : failure;
        if (++done_ == jobs_) {
            finished_.notify_one();
        }
    }
}

} // namespace gantry::solver
