#pragma once

#include <cstring>
#include <memory>
#include <string_view>

namespace slidetb::cli {

/// Standard output, buffered. A failed write throws; if the reader has gone, with no message.
class Output {
public:
    static constexpr std::size_t capacity = std::size_t{64} << 10U;

    void write(std::string_view text);
    void line(std::string_view text) {
        if (used_ + text.size() >= capacity) return line_past_the_end(text);
        char* start = buffer_.get() + used_;
        used_ += text.size() + 1;
        start[text.size()] = '\n';
        std::memcpy(start, text.data(), text.size());
    }
    void flush();

    /// Runs `work`, and flushes what it wrote, even if it throws.
    template <class Work>
    auto flushed_after(Work work) try {
        const auto result = work();
        flush();
        return result;
    } catch (...) {
        flush();
        throw;
    }

private:
    void line_past_the_end(std::string_view text);

    // NOLINTNEXTLINE(*-avoid-c-arrays): pages that one answer never touches are never faulted in
    std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(capacity);
    std::size_t used_ = 0;
};

}  // namespace slidetb::cli
