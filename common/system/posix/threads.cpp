#include <pthread.h>

#include <algorithm>
#include <set>

#include "common/system/fork_safe_mutex.hpp"

namespace slidetb::core {
namespace {

struct Mutexes {
    std::mutex listing;
    std::set<std::mutex*> all;
};

Mutexes* mutexes = nullptr;  // never freed, since a static handle may outlive any other static

void lock_all() {
    mutexes->listing.lock();
    for (std::mutex* mutex : mutexes->all) mutex->lock();
}

void unlock_all() {
    for (std::mutex* mutex : mutexes->all) mutex->unlock();
    mutexes->listing.unlock();
}

}  // namespace

ForkSafeMutex::ForkSafeMutex() {
    static std::once_flag once;
    std::call_once(once, [] {
        mutexes = new Mutexes;
        pthread_atfork(lock_all, unlock_all, unlock_all);
    });
    const std::scoped_lock lock(mutexes->listing);
    mutexes->all.insert(this);
}

ForkSafeMutex::~ForkSafeMutex() {
    const std::scoped_lock lock(mutexes->listing);
    mutexes->all.erase(this);
}

}  // namespace slidetb::core
