#include "common/system/environment.hpp"

#include <windows.h>

#include <cstdlib>

#include "common/system/file.hpp"

namespace slidetb::core {
namespace {

std::filesystem::path file_of(HMODULE module) {
    constexpr DWORD longest_path = 32'768;
    std::wstring path(longest_path, L'\0');
    path.resize(GetModuleFileNameW(module, path.data(), longest_path));
    return path;
}

}  // namespace

const char path_list_separator = ';';

std::string variable(const char* name) {
    const wchar_t* value = _wgetenv(path_of(name).c_str());
    return value == nullptr ? "" : text_of(value);
}

std::optional<std::filesystem::path> user_data_root() {
    const std::string root = variable("LOCALAPPDATA");
    return root.empty() ? std::nullopt : std::optional(path_of(root));
}

std::vector<std::filesystem::path> shared_data_roots() {
    return path_list("PROGRAMDATA");
}

std::filesystem::path program_path() {
    return file_of(nullptr);
}

std::filesystem::path library_path() {
    HMODULE module = nullptr;
    GetModuleHandleExA(
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
        &path_list_separator, &module);
    return file_of(module);
}

}  // namespace slidetb::core
