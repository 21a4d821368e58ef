#pragma once

#include <string>
#include <string_view>

namespace slidetb::core {

/// Cuts text that arrives in pieces into lines, however they end, in bounded memory.
class Lines {
public:
    static constexpr std::size_t max_length = std::size_t{64} << 10U;

    /// Calls `visit` with each line that the piece completes, without its ending. A line that is
    /// too long is visited as soon as that shows, and the rest of it is dropped.
    ///
    /// Before each line, `skim` may deal with some at the front of the rest, and take them off it.
    template <class Visit, class Skim>
    void feed(std::string_view piece, Visit visit, Skim skim) {
        std::string_view rest = joined(piece);
        while (true) {
            if (!dropping_) skim(rest);
            const std::size_t end = rest.find('\n');
            if (end == std::string_view::npos) break;
            if (!dropping_) visit(rest.substr(0, end));
            dropping_ = false;
            rest.remove_prefix(end + 1);
        }
        if (!dropping_ && rest.size() > max_length) {
            visit(rest);
            dropping_ = true;
        }
        unfinished_ = std::string(dropping_ ? "" : rest);
    }

    template <class Visit>
    void finish(Visit visit) {
        if (!unfinished_.empty()) visit(std::string_view(unfinished_));
    }

private:
    /// The unfinished line and the piece, with every line ending made `\n`.
    std::string_view joined(std::string_view piece) {
        if (!after_return_ && piece.find('\r') == std::string_view::npos) {
            return unfinished_.append(piece);
        }
        for (const char byte : piece) {
            if (!after_return_ || byte != '\n') unfinished_ += byte == '\r' ? '\n' : byte;
            after_return_ = byte == '\r';
        }
        return unfinished_;
    }

    std::string unfinished_;
    bool after_return_ = false;
    bool dropping_ = false;
};

}  // namespace slidetb::core
