#include "common/system/file.hpp"

#include <windows.h>

#include <memory>

namespace slidetb::core {
namespace {

constexpr DWORD shared_with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

HANDLE open_file(const std::filesystem::path& path, DWORD access, DWORD disposition, Code code) {
    HANDLE file = CreateFileW(path.c_str(), access, shared_with_all, nullptr, disposition,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) throw system_failure(code);
    return file;
}

void require_written(BOOL succeeded) {
    if (succeeded == FALSE) throw system_failure(Code::unwritable);
}

}  // namespace

MappedFile::MappedFile(const std::filesystem::path& path) {
    const Handle file(open_file(path, GENERIC_READ, OPEN_EXISTING, Code::missing), CloseHandle);
    LARGE_INTEGER size{};
    if (GetFileType(file.get()) != FILE_TYPE_DISK || GetFileSizeEx(file.get(), &size) == FALSE) {
        throw failure(Code::unsupported, "not a regular file");
    }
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

void sync_folder(const std::filesystem::path& /*folder*/) {}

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
