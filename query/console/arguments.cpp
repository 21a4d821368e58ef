#include "query/console/arguments.hpp"

#include <fast_float/fast_float.h>

#include <charconv>

#include "common/system/file.hpp"
#include "common/system/memory.hpp"
#include "common/system/workers.hpp"
#include "query/text/characters.hpp"

namespace slidetb::cli {

using core::failure;

std::string excerpt(std::string_view text) {
    return core::excerpt(text);
}

std::string one_of(std::span<const char* const> words) {
    return core::one_of(words);
}

std::vector<std::string> split_empty_values(const std::vector<std::string>& words) {
    std::vector<std::string> split;
    for (const std::string& word : words) {
        split.push_back(word);
        if (word.starts_with("--") && word.find('=') == word.size() - 1) {
            split.back().pop_back();
            split.emplace_back();
        }
    }
    return split;
}

std::filesystem::path path_of(std::string_view text) {
    return core::path_of(text);
}

std::string text_of(const std::filesystem::path& path) {
    return core::text_of(path);
}

std::string bytes_text(std::uint64_t bytes) {
    return core::bytes_text(bytes);
}

std::uint64_t parse_count(std::string_view option, std::string_view text, std::uint64_t most) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool whole = error != std::errc::invalid_argument && end == text.data() + text.size();
    if (whole && error == std::errc{} && number <= most) return number;
    throw failure(Code::invalid, option, ": ", excerpt(text),
                  whole ? " is too large" : " is not a whole number from 0 up");
}

double parse_amount(std::string_view option, std::string_view text) {
    double number = 0;
    const auto [end, error] =
        fast_float::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc{} && end == text.data() + text.size() && number >= 0) return number;
    throw failure(Code::invalid, option, ": ", excerpt(text), " is not a number from 0 up");
}

unsigned parse_threads(std::string_view text) {
    constexpr unsigned most = core::Workers::max_seats;
    const std::uint64_t threads = parse_count("--threads", text);
    if (threads == 0 || threads > most) throw failure(Code::invalid, "--threads is 1 to ", most);
    return static_cast<unsigned>(threads);
}

Shape parse_size(std::string_view option, std::string_view text) try {
    return read_shape(text);
} catch (const Error& error) {
    throw failure(Code::invalid, option, ": ", error.what());
}

Goal parse_goal(std::string_view text, std::optional<Shape> size) try {
    return read_goal(text, size);
} catch (const Error& error) {
    throw failure(Code::invalid, remedy_for(error),
                  "--goal is last, first, spiral or a board: ", error.what());
}

}  // namespace slidetb::cli
