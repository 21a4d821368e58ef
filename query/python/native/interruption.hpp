#pragma once

#include <atomic>
#include <future>
#include <mutex>

#include "query/python/native/module.hpp"

namespace slidetb::python {

/// Lets Ctrl-C, or the caller's `cancelled`, stop a call that runs without the GIL. Only Python's
/// main thread hears signals, and a parallel search may leave that one waiting, so the work gets a
/// thread of its own while the caller's listens. `Report` is a tuple of `cancelled`'s arguments.
template <class Report>
class Interruption {
public:
    explicit Interruption(nb::object cancelled) : cancelled_(std::move(cancelled)) {}

    /// For the work, on any thread: whether to stop.
    bool asked(Report report) {
        if (on_trial_) stop_ = true;
        if (report_due_.exchange(false)) {
            const std::scoped_lock lock(mutex_);
            report_ = std::move(report);
        }
        return stop_;
    }

    /// For work that asks nothing of the library's.
    void throw_if_stopped() const {
        if (stop_) throw Error(Error::Code::gave_up, "cancelled");
    }

    template <class Work>
    auto run(Work work) {
        auto result = std::async(std::launch::async, work);
        const auto ended = [&] {
            const nb::gil_scoped_release released;
            return result.wait_for(std::chrono::milliseconds(20)) == std::future_status::ready;
        };
        try {
            while (!ended()) listen();
        } catch (...) {
            stop_ = true;
            const nb::gil_scoped_release released;
            result.wait();
            throw;
        }
        return result.get();
    }

    /// Starting a thread takes longer than a look-up, so this first tries `work` right here. If it
    /// lasts long enough to ask, it is stopped and run again.
    template <class Work>
    auto run_repeatable(Work work) {
        on_trial_ = true;
        auto result = [&] {
            const nb::gil_scoped_release released;
            return work();
        }();
        on_trial_ = false;
        return stop_.exchange(false) ? run(work) : result;
    }

private:
    void listen() {
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        if (cancelled_.is_none()) return;
        const std::optional<Report> report = take_report();
        if (report && nb::bool_(std::apply(cancelled_, *report))) stop_ = true;
    }

    std::optional<Report> take_report() {
        const std::scoped_lock lock(mutex_);
        report_due_ = true;
        return std::exchange(report_, std::nullopt);
    }

    nb::object cancelled_;
    bool on_trial_ = false;
    std::atomic<bool> stop_ = false;
    std::atomic<bool> report_due_ = false;
    std::mutex mutex_;
    std::optional<Report> report_;
};

}  // namespace slidetb::python
