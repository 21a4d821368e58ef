#include "common/format/btree.hpp"

namespace slidetb::core {
namespace {

namespace page_field {
constexpr std::size_t flags = 10;
constexpr std::size_t end_of_offsets = 12;  // on an overflow page: the number of pages
constexpr std::size_t body = 16;
}  // namespace page_field

namespace meta_field {
constexpr std::size_t magic = 16;
constexpr std::size_t version = 20;
constexpr std::size_t page_size = 40;
constexpr std::size_t depth = 94;
constexpr std::size_t root = 128;
constexpr std::size_t transaction = 144;
constexpr std::size_t end = 152;
}  // namespace meta_field

constexpr std::uint16_t branch_page = 1;
constexpr std::uint16_t leaf_page = 2;
constexpr std::uint16_t overflow_page = 4;
constexpr std::uint16_t large_value = 1;
constexpr unsigned max_depth = 32;

void require_sound(bool holds) {
    if (!holds) throw failure(Code::damaged, "LMDB's tree is malformed");
}

class TreeWalk {
public:
    TreeWalk(ByteView file, std::uint32_t page_size) : file_(file), page_size_(page_size) {}

    /// No page is empty and keys must rise, so a page that is reached twice ends the walk.
    void visit(std::uint64_t number, unsigned levels) {
        const ByteView page = slice(file_, offset_of(number), page_size_);
        const auto end = number_at<std::uint16_t>(page, page_field::end_of_offsets);
        require_sound(end > page_field::body && number_at<std::uint16_t>(page, page_field::flags) ==
                                                    (levels > 1 ? branch_page : leaf_page));
        for (std::size_t at = page_field::body; at < end; at += 2) {
            ByteReader node(page);
            node.take(number_at<std::uint16_t>(page, at));
            if (levels == 1) {
                add_record(node);
            } else {
                constexpr std::uint64_t low_48_bits = (std::uint64_t{1} << 48U) - 1;
                visit(node.take<std::uint64_t>() & low_48_bits, levels - 1);
            }
        }
    }

    Records records;

private:
    std::uint64_t offset_of(std::uint64_t page) const {
        require_sound(page < file_.size() / page_size_);
        return page * page_size_;
    }

    void add_record(ByteReader node) {
        const auto length = node.take<std::uint32_t>();
        const auto flags = node.take<std::uint16_t>();
        const ByteView name = node.take(node.take<std::uint16_t>());
        const std::string_view key(reinterpret_cast<const char*>(name.data()), name.size());
        require_sound(flags <= large_value && (records.empty() || records.rbegin()->first < key));
        const ByteView value =
            flags == large_value
                ? slice(file_, offset_of(node.take<std::uint64_t>()) + page_field::body, length)
                : node.take(length);
        records.emplace_hint(records.end(), key, value);
    }

    ByteView file_;
    std::uint32_t page_size_;
};

}  // namespace

bool starts_like_lmdb(ByteView file) {
    return file.size() >= meta_field::version &&
           number_at<std::uint32_t>(file, meta_field::magic) == 0xBEEFC0DE;
}

Records read_btree(ByteView file) {
    require_sound(starts_like_lmdb(file));
    if (number_at<std::uint32_t>(file, meta_field::version) != 1) {
        throw failure(Code::unsupported, "its pages are not those of LMDB 0.9");
    }
    const auto page_size = number_at<std::uint32_t>(file, meta_field::page_size);
    require_sound(meta_field::end <= page_size && page_size <= 1U << 16U);

    // Commits take turns on the first two pages.
    const ByteView meta = std::ranges::max(
        slice(file, 0, page_size), slice(file, page_size, page_size), {},
        [](ByteView page) { return number_at<std::uint64_t>(page, meta_field::transaction); });
    const auto depth = number_at<std::uint16_t>(meta, meta_field::depth);
    require_sound(depth <= max_depth);
    TreeWalk walk(file, page_size);
    if (depth > 0) walk.visit(number_at<std::uint64_t>(meta, meta_field::root), depth);
    return std::move(walk.records);
}

std::uint32_t overflow_pages(ByteView page) {
    if ((number_at<std::uint16_t>(page, page_field::flags) & overflow_page) == 0) return 0;
    return number_at<std::uint32_t>(page, page_field::end_of_offsets);
}

}  // namespace slidetb::core
