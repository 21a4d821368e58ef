#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <system_error>

#include "common/error.hpp"

// Failures are thrown as Errors that give the cause, but not the path.
namespace slidetb::core {

/// The bytes of a regular file. It holds no file handle.
class MappedFile {
public:
    explicit MappedFile(const std::filesystem::path& path);
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;
    ~MappedFile();

    std::span<const std::uint8_t> bytes() const { return {start_, size_}; }

private:
    std::uint8_t* start_ = nullptr;
    std::size_t size_ = 0;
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

/// Makes a change of name in the folder last through a power cut, where the system can.
void sync_folder(const std::filesystem::path& folder);

/// Stops the programs that this one runs from inheriting a file. Windows does so unasked.
void keep_from_children(int descriptor);
inline void keep_from_children(void* /*handle*/) {}

/// Why the last call to the system failed.
std::error_code last_error();

/// The system's words for it, under this code unless the process has run out of something.
inline Error system_failure(Code code, std::error_code cause = last_error()) {
    const bool exhausted = cause == std::errc::too_many_files_open ||
                           cause == std::errc::too_many_files_open_in_system ||
                           cause == std::errc::not_enough_memory;
    return {exhausted ? Code::gave_up : code, cause.message()};
}

/// Text is UTF-8 on every system.
std::string text_of(const std::filesystem::path& path);
std::filesystem::path path_of(std::string_view text);

}  // namespace slidetb::core
