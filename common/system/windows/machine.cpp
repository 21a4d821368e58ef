// Memory and threads.

#include <windows.h>

#include <algorithm>
#include <thread>

#include "common/system/fork_safe_mutex.hpp"
#include "common/system/machine.hpp"
#include "common/system/pages.hpp"

namespace slidetb::core {

void* allocate_pages(std::size_t bytes, Paging /*paging*/) {  // huge ones take a privilege here
    return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void free_pages(void* start, std::size_t /*bytes*/) {
    VirtualFree(start, 0, MEM_RELEASE);
}

std::uint64_t available_memory() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    GlobalMemoryStatusEx(&status);
    return std::min({status.ullAvailPhys, status.ullAvailPageFile, status.ullAvailVirtual});
}

unsigned available_cores() {
    return std::max(1U, std::thread::hardware_concurrency());
}

unsigned threads_that_fit() {
    return max_threads;
}

// There is no fork.
ForkSafeMutex::ForkSafeMutex() = default;
ForkSafeMutex::~ForkSafeMutex() = default;

}  // namespace slidetb::core
