#pragma once

#include <memory>

#include "query/io/reader/sink.hpp"

namespace slidetb::core {

/// Cuts the lines of one layout into records. Where it cuts never depends on whether their tiles
/// are right, so a slip in one costs no other.
class Framer {
public:
    Framer() = default;
    Framer(const Framer&) = delete;
    Framer& operator=(const Framer&) = delete;
    virtual ~Framer() = default;

    virtual void take(const TextLine& line) = 0;
    /// A short cut: takes from the front of `text` the whole lines that are just like the last one,
    /// the first of which has this number. Returns how many.
    virtual std::uint64_t take_alike(std::string_view& /*text*/, std::uint64_t /*number*/) {
        return 0;
    }
    virtual void finish() = 0;
    /// Whether it holds the start of a record.
    virtual bool waiting() const = 0;
};

/// Gets each record of a CSV or JSON file.
using TakeFields = std::function<void(std::uint64_t line, std::span<const Field>)>;

/// A CSV or JSON record that is past the limit is skipped, for so many bytes at most.
inline constexpr std::uint64_t max_skipped = std::uint64_t{16} << 20U;

// The layout, the options and the sink must outlive these.
std::unique_ptr<Framer> plain_framer(const TextLayout& layout, const ReadOptions& options,
                                     Sink& sink);
std::unique_ptr<Framer> csv_framer(const TextLayout& layout, Sink& sink, TakeFields take);

/// What the first object of a JSON file holds, for `detect`.
struct JsonOutline {
    std::vector<std::string> lists;  // the keys of its arrays
    std::vector<Field> shared;       // its fields that speak for a whole list
    // As a `keyed` layout finds them
    unsigned nested_values = 0;
    bool has_other_values = false;
};
std::unique_ptr<Framer> json_framer(const TextLayout& layout, Sink& sink, TakeFields take,
                                    JsonOutline* outline = nullptr);

/// The one for this layout, with all that is needed to turn its records into boards.
std::unique_ptr<Framer> framer_for(const TextLayout& layout, const ReadOptions& options,
                                   Sink& sink);

}  // namespace slidetb::core
