#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "query/bindings/python/native/module.hpp"

namespace slidetb::python {

/// Runs a call without the GIL, and lets Ctrl-C, or the caller's `cancelled`, stop it. Only the
/// calling thread goes back into Python, since only the main one hears signals. `Report` is a tuple
/// of `cancelled`'s arguments.
template <class Report>
class Interruption {
public:
    Interruption(nb::object cancelled, nb::object progress)
        : cancelled_(std::move(cancelled)), progress_(std::move(progress)) {}

    /// For the work, on any thread: `progress` is to hear that so much more is done.
    void advance(std::size_t more = 1) { unheard_ += more; }

    /// For the work, on any thread: whether to stop.
    bool asked(std::optional<Report> report = {}) {
        if (report && report_due_.exchange(false)) {
            const std::scoped_lock lock(mutex_);
            report_ = std::move(report);
        }
        if (std::this_thread::get_id() == caller_ && !stop_ && Clock::now() >= next_listening_) {
            take_gil();
            listen();
            thread_ = PyEval_SaveThread();
            next_listening_ = Clock::now() + interval;
        }
        return stop_;
    }

    /// For work that asks nothing of the library's.
    void throw_if_stopped() {
        if (asked()) throw Error(Error::Code::gave_up, "cancelled");
    }

    template <class Work>
    void run(Work work) {
        std::exception_ptr thrown;
        thread_ = PyEval_SaveThread();
        try {
            work();
        } catch (...) {
            thrown = std::current_exception();
        }
        take_gil();
        if (raised_ || thrown) std::rethrow_exception(raised_ ? raised_ : thrown);
        pass_on_progress();
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds interval{20};

    /// Once the interpreter is shutting down, this ends a daemon thread by unwinding it, which C++
    /// frames do not survive. So the thread waits here for the process to end instead.
    void take_gil() {
        struct Parking {
            bool unwinding = true;
            ~Parking() {
                while (unwinding) std::this_thread::sleep_for(std::chrono::hours(1));
            }
        } parking;
        PyEval_RestoreThread(thread_);
        parking.unwinding = false;
    }

    void listen() try {
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        pass_on_progress();
        if (cancelled_.is_none()) return;
        const std::optional<Report> report = take_report();
        if (report && nb::bool_(std::apply(cancelled_, *report))) stop_ = true;
    } catch (const std::exception&) {
        raised_ = std::current_exception();
        stop_ = true;
    }

    void pass_on_progress() {
        if (unheard_ > 0 && !progress_.is_none()) progress_(unheard_.exchange(0));
    }

    std::optional<Report> take_report() {
        const std::scoped_lock lock(mutex_);
        report_due_ = true;
        return std::exchange(report_, std::nullopt);
    }

    nb::object cancelled_;
    nb::object progress_;
    std::atomic<std::size_t> unheard_ = 0;
    std::thread::id caller_ = std::this_thread::get_id();
    PyThreadState* thread_ = nullptr;
    Clock::time_point next_listening_ = Clock::now() + interval;
    std::exception_ptr raised_;
    std::atomic<bool> stop_ = false;
    std::atomic<bool> report_due_ = true;
    std::mutex mutex_;
    std::optional<Report> report_;
};

/// For work that is too short to be worth stopping.
template <class Work>
auto without_gil(Work work) {
    decltype(work()) result;
    Interruption<std::tuple<>>(nb::none(), nb::none()).run([&] { result = work(); });
    return result;
}

}  // namespace slidetb::python
