#include "common/system/file.hpp"

#include <windows.h>

#include <algorithm>
#include <memory>
#include <optional>

namespace slidetb::core {
namespace {

constexpr DWORD shared_with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

HANDLE open_file(const std::filesystem::path& path, DWORD access, DWORD disposition, Code code) {
    HANDLE file = CreateFileW(system_path(path).c_str(), access, shared_with_all, nullptr,
                              disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) throw system_failure(code);
    return file;
}

std::optional<std::array<std::int64_t, 2>> write_time_of(const std::filesystem::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA file{};
    if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file) == FALSE) {
        return std::nullopt;
    }
    return {{file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime}};
}

void require_written(BOOL succeeded) {
    if (succeeded == FALSE) throw system_failure(Code::unwritable);
}

}  // namespace

MappedFile::MappedFile(const std::filesystem::path& path) {
    const Handle file(open_file(path, GENERIC_READ, OPEN_EXISTING, Code::missing), CloseHandle);
    LARGE_INTEGER size{};
    if (GetFileType(file.get()) != FILE_TYPE_DISK || GetFileSizeEx(file.get(), &size) == FALSE) {
        throw Error(Code::unsupported, "not a regular file");
    }
    path_ = system_path(path);
    write_time_ = write_time_of(path_).value_or(write_time_);
    if (size.QuadPart == 0) return;
    const Handle map(CreateFileMappingW(file.get(), nullptr, PAGE_READONLY, 0, 0, nullptr),
                     CloseHandle);
    if (map) start_ = static_cast<std::uint8_t*>(MapViewOfFile(map.get(), FILE_MAP_READ, 0, 0, 0));
    if (start_ == nullptr) throw system_failure(Code::unsupported);
    size_ = static_cast<std::size_t>(size.QuadPart);
}

MappedFile::~MappedFile() {
    if (start_ != nullptr) UnmapViewOfFile(start_);
}

bool MappedFile::written_to() const {
    return write_time_of(path_).value_or(write_time_) != write_time_;
}

/// Unlocking pages that are not locked takes them out of the working set.
void MappedFile::let_go() const {
    VirtualUnlock(start_, size_);
}

bool MappedFile::copy_safely(std::span<const std::uint8_t> from, std::uint8_t* to) {
    return from.empty() ||
           ReadProcessMemory(GetCurrentProcess(), from.data(), to, from.size(), nullptr) != FALSE;
}

// Files here are handles, and never take the number of a stream.
ClosedStreams::ClosedStreams() = default;
ClosedStreams::~ClosedStreams() = default;

NewFile::NewFile(const std::filesystem::path& path)
    : handle_(reinterpret_cast<std::intptr_t>(
          open_file(path, GENERIC_WRITE, CREATE_NEW, Code::unwritable))) {}

NewFile::~NewFile() {
    CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

void NewFile::resize(std::uint64_t size) const {
    LARGE_INTEGER end{};
    end.QuadPart = static_cast<LONGLONG>(size);
    require_written(SetFilePointerEx(reinterpret_cast<HANDLE>(handle_), end, nullptr, FILE_BEGIN));
    require_written(SetEndOfFile(reinterpret_cast<HANDLE>(handle_)));
}

void NewFile::append(std::span<const std::uint8_t> bytes) const {
    const auto file = reinterpret_cast<HANDLE>(handle_);
    require_written(SetFilePointerEx(file, {}, nullptr, FILE_END));
    for (DWORD put = 0; !bytes.empty(); bytes = bytes.subspan(put)) {
        require_written(
            WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &put, nullptr));
    }
}

void NewFile::start_syncing() const {}

void NewFile::sync() const {
    require_written(FlushFileBuffers(reinterpret_cast<HANDLE>(handle_)));
}

void replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    const std::filesystem::path target = system_path(to);
    const DWORD attributes = GetFileAttributesW(target.c_str());
    const bool exists = attributes != INVALID_FILE_ATTRIBUTES;
    if (exists) SetFileAttributesW(target.c_str(), FILE_ATTRIBUTE_NORMAL);
    if (MoveFileExW(system_path(from).c_str(), target.c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != FALSE) {
        return;
    }
    const std::error_code cause = last_error();
    if (exists) SetFileAttributesW(target.c_str(), attributes);
    throw system_failure(Code::unwritable, cause);
}

// MinGW's directory_iterator finds nothing in a folder with a long path.
std::vector<std::filesystem::path> names_in(const std::filesystem::path& folder) {
    WIN32_FIND_DATAW found{};
    HANDLE first = FindFirstFileW((system_path(folder) / L"*").c_str(), &found);
    if (first == INVALID_HANDLE_VALUE) throw system_failure(Code::missing);
    const Handle listing(first, FindClose);
    std::vector<std::filesystem::path> names{found.cFileName};
    while (FindNextFileW(first, &found) != FALSE) names.emplace_back(found.cFileName);
    if (GetLastError() != ERROR_NO_MORE_FILES) throw system_failure(Code::missing);
    return names;
}

/// Past about 260 characters, Windows takes only a full path with this prefix.
std::filesystem::path system_path(const std::filesystem::path& path) {
    constexpr DWORD longest = 32'768;
    constexpr std::size_t always_short = MAX_PATH - 40;  // with room for a name in such a folder
    std::wstring full(longest, L'\0');
    full.resize(std::min(GetFullPathNameW(path.c_str(), longest, full.data(), nullptr), longest));
    if (full.size() < always_short || full.starts_with(LR"(\\?\)")) return path;
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

std::string message_of(std::error_code cause) {
    if (cause.category() != std::system_category()) return cause.message();
    // The category's own words are in the user's code page.
    std::wstring words(512, L'\0');
    words.resize(FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                                static_cast<DWORD>(cause.value()), 0, words.data(),
                                static_cast<DWORD>(words.size()), nullptr));
    return text_of(words.substr(0, words.find_last_not_of(L".\r\n ") + 1));
}

std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

// Unlike the path's own conversions, these replace what is not Unicode instead of throwing.

std::string text_of(const std::filesystem::path& path) {
    const std::wstring& wide = path.native();
    std::string text(3 * wide.size(), '\0');
    text.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                            static_cast<int>(text.size()), nullptr, nullptr)));
    return text;
}

std::filesystem::path path_of(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const auto size = static_cast<int>(text.size());
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

}  // namespace slidetb::core
