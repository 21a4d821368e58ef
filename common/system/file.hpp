#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <filesystem>
#include <span>
#include <system_error>
#include <vector>

#include "common/error.hpp"

// Failures are thrown as Errors that give the cause, but not the path.
namespace slidetb::core {

/// A regular file, mapped into memory. It holds no file handle.
class MappedFile {
public:
    explicit MappedFile(const std::filesystem::path& path);
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;
    ~MappedFile();

    /// Reading them crashes if the file has been cut off: see `copy`.
    std::span<const std::uint8_t> bytes() const { return {start_, size_}; }
    /// Whether the file still has its name, and has been written to since it was mapped.
    bool written_to() const;

    /// Copies some of its bytes. Returns false if they are gone, or the disk cannot give them.
    bool copy(std::span<const std::uint8_t> from, std::uint8_t* to) const {
        // Pages that were read count as the process's memory, as their copies do, until it lets go
        // of them. The system may map far more than was read, so that has to be often.
        constexpr std::size_t most_held = std::size_t{512} << 10U;
        if (copied_.fetch_add(from.size()) % most_held + from.size() >= most_held) let_go();
        return copy_safely(from, to);
    }

private:
    static bool copy_safely(std::span<const std::uint8_t> from, std::uint8_t* to);
    void let_go() const;

    mutable std::atomic<std::size_t> copied_ = 0;
    std::uint8_t* start_ = nullptr;
    std::size_t size_ = 0;
    std::filesystem::path path_;
    std::array<std::uint64_t, 2> identity_{};
    std::array<std::int64_t, 2> write_time_{};
};

/// While it lives, no file gets the number of a standard stream that is closed, so what is printed
/// cannot land in one. Using such a stream still fails.
class ClosedStreams {
public:
    ClosedStreams();
    ClosedStreams(const ClosedStreams&) = delete;
    ClosedStreams& operator=(const ClosedStreams&) = delete;
    ~ClosedStreams();

private:
    std::array<bool, 3> plugged_{};
};

/// A file that did not exist before, open for writing.
class NewFile {
public:
    explicit NewFile(const std::filesystem::path& path);
    NewFile(const NewFile&) = delete;
    NewFile& operator=(const NewFile&) = delete;
    ~NewFile();

    void resize(std::uint64_t size) const;
    void append(std::span<const std::uint8_t> bytes) const;

    /// Has the disk start on what is written so far, where the system can.
    void start_syncing() const;
    void sync() const;

private:
    std::intptr_t handle_;
};

/// Renames a file at one stroke, even over a read-only one, so as to last through a power cut.
void replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// The names of all that is in a folder, in any order.
std::vector<std::filesystem::path> names_in(const std::filesystem::path& folder);

/// Stops the programs that this one runs from inheriting a file. Windows does so unasked.
void keep_from_children(int descriptor);
inline void keep_from_children(void* /*handle*/) {}

/// Why the last call to the system failed.
std::error_code last_error();

/// The system's words for it.
std::string message_of(std::error_code cause);

/// Those words, under this code unless the process has run out of something.
inline Error system_failure(Code code, std::error_code cause = last_error()) {
    const bool exhausted = cause == std::errc::too_many_files_open ||
                           cause == std::errc::too_many_files_open_in_system ||
                           cause == std::errc::not_enough_memory;
    return {exhausted ? Code::gave_up : code, message_of(cause)};
}

/// The same file, spelt so that the system takes it at any length.
std::filesystem::path system_path(const std::filesystem::path& path);

/// Text is UTF-8 on every system.
std::string text_of(const std::filesystem::path& path);
std::filesystem::path path_of(std::string_view text);

}  // namespace slidetb::core
