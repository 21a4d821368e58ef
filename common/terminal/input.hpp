#pragma once

#include <memory>
#include <string>

namespace slidetb::cli {

/// A file, or standard input for `-`, read in whatever pieces are ready.
class Input {
public:
    explicit Input(const std::string& path);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input();

    const std::string& name() const { return name_; }
    bool is_terminal() const;
    /// Whether all of it is there already, as it is not in a pipe.
    bool is_file() const;

    /// Empty at the end, or after a failure. Valid until the next call.
    std::string_view read();

    /// Empty unless opening or reading has failed.
    const std::string& failure() const { return failure_; }

private:
    static constexpr std::size_t capacity = std::size_t{64} << 10U;

    void fail();

    bool standard_;
    std::string name_;
    std::string failure_;
    // NOLINTNEXTLINE(*-avoid-c-arrays): pages that one board never touches are never faulted in
    std::unique_ptr<char[]> buffer_ = std::make_unique_for_overwrite<char[]>(capacity);
    int descriptor_;
};

}  // namespace slidetb::cli
