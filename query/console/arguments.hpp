#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "query/console/console.hpp"
#include "slidetb/reader.hpp"

// What both programs' command lines have in common.
namespace slidetb::cli {

/// The start of a user's text, in quotes and safe to show.
std::string excerpt(std::string_view text);

/// `a, b or c`
std::string one_of(std::span<const char* const> words);

/// `--goal=` as `--goal` and an empty word: CLI11 would take the next word for its value.
std::vector<std::string> split_empty_values(const std::vector<std::string>& words);

/// Arguments are UTF-8 on every system.
std::filesystem::path path_of(std::string_view text);
std::string text_of(const std::filesystem::path& path);

/// `48.0 kB`
std::string bytes_text(std::uint64_t bytes);

// Each of these throws, naming the option, if the text is not such a value.

/// Decimal only: CLI11 would take 010 for 8, and -1 for the highest unsigned number.
std::uint64_t parse_count(std::string_view option, std::string_view text,
                          std::uint64_t most = UINT64_MAX);
double parse_amount(std::string_view option, std::string_view text);
unsigned parse_threads(std::string_view text);
Shape parse_size(std::string_view option, std::string_view text);
Goal parse_goal(std::string_view text, std::optional<Shape> size);

}  // namespace slidetb::cli
