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
    if (!holds) throw Error(Code::damaged, "LMDB's tree is malformed");
}

class TreeWalk {
public:
    TreeWalk(const Source& file, std::uint64_t length, std::uint32_t page_size)
        : file_(file), length_(length), page_size_(page_size) {}

    /// No page is empty and keys must rise, so a page that is reached twice ends the walk.
    void visit(std::uint64_t number, unsigned levels) {
        Bytes room;
        const ByteView page = file_.read({offset_of(number), page_size_}, room);
        const auto end = number_at<std::uint16_t>(page, page_field::end_of_offsets);
        require_sound(end > page_field::body && number_at<std::uint16_t>(page, page_field::flags) ==
                                                    (levels > 1 ? branch_page : leaf_page));
        for (std::size_t at = page_field::body; at < end; at += 2) {
            ByteReader node(page);
            node.take(number_at<std::uint16_t>(page, at));
            if (levels == 1) {
                add_record(node, offset_of(number) + page_size_);
            } else {
                constexpr std::uint64_t low_48_bits = (std::uint64_t{1} << 48U) - 1;
                visit(node.take<std::uint64_t>() & low_48_bits, levels - 1);
            }
        }
    }

    Records records;

private:
    std::uint64_t offset_of(std::uint64_t page) const {
        require_sound(page < length_ / page_size_);
        return page * page_size_;
    }

    void add_record(ByteReader node, std::uint64_t page_end) {
        const auto length = node.take<std::uint32_t>();
        const auto flags = node.take<std::uint16_t>();
        const ByteView name = node.take(node.take<std::uint16_t>());
        std::string key(name.begin(), name.end());
        require_sound(flags <= large_value && (records.empty() || records.rbegin()->first < key));
        const bool large = flags == large_value;
        const std::uint64_t offset = large
                                         ? offset_of(node.take<std::uint64_t>()) + page_field::body
                                         : page_end - node.rest().size();
        require_sound(offset + length <= (large ? length_ : page_end));
        records.emplace_hint(records.end(), std::move(key), Extent{offset, length});
    }

    const Source& file_;
    std::uint64_t length_;
    std::uint32_t page_size_;
};

}  // namespace

bool starts_like_lmdb(const Source& file) {
    Bytes room;
    return file.size() >= meta_field::version &&
           number_at<std::uint32_t>(file.read({meta_field::magic, 4}, room), 0) == 0xBEEFC0DE;
}

Records read_btree(const Source& file, std::uint64_t length) {
    require_sound(starts_like_lmdb(file));
    std::array<Bytes, 2> rooms;
    const ByteView first = file.read({0, meta_field::end}, rooms[0]);
    if (number_at<std::uint32_t>(first, meta_field::version) != 1) {
        throw Error(Code::unsupported, "its pages are not those of LMDB 0.9");
    }
    const auto page_size = number_at<std::uint32_t>(first, meta_field::page_size);
    require_sound(meta_field::end <= page_size && page_size <= 1U << 16U);

    // Commits take turns on the first two pages.
    const ByteView meta = std::ranges::max(
        first, file.read({page_size, meta_field::end}, rooms[1]), {},
        [](ByteView page) { return number_at<std::uint64_t>(page, meta_field::transaction); });
    const auto depth = number_at<std::uint16_t>(meta, meta_field::depth);
    require_sound(depth <= max_depth);
    TreeWalk walk(file, length, page_size);
    if (depth > 0) walk.visit(number_at<std::uint64_t>(meta, meta_field::root), depth);
    return std::move(walk.records);
}

std::uint32_t overflow_pages(ByteView page) {
    if ((number_at<std::uint16_t>(page, page_field::flags) & overflow_page) == 0) return 0;
    return number_at<std::uint32_t>(page, page_field::end_of_offsets);
}

}  // namespace slidetb::core
