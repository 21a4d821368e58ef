#include "query/text/brackets.hpp"

#include "query/text/characters.hpp"

namespace slidetb::core {
namespace {

/// No board takes more, even with a line for each cell.
constexpr std::size_t longest_board = 8192;

/// How many brackets open before a text's first cell.
std::size_t leading_openers(std::string_view text) {
    text = text.substr(0, text.find_first_of(")]}", text.find_first_of("[({")));
    text.remove_prefix(std::min(text.find_first_of("[({"), text.size()));
    text = text.substr(0, text.find_first_not_of("[({ \t\n"));
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char byte) { return role_of(byte) == Role::opener; }));
}

}  // namespace

bool starts_object(std::string_view text) {
    text = trimmed(text);
    return text.starts_with('{') && trimmed(text.substr(1)).find_first_of("\"}") == 0 &&
           (text.find(':') != std::string_view::npos || std::ranges::none_of(text, is_digit));
}

bool starts_anew(std::string_view held, std::string_view line, bool in_list) {
    if (trimmed(held).starts_with('{') && held.find('"') != std::string_view::npos) {
        // Objects inside an object are indented, or follow a colon or a bracket.
        const char last = trimmed(held).back();
        const bool one_line = held.find('\n') + 1 == held.size();
        return (in_list ? one_line && trimmed(line).starts_with('{') : line.starts_with('{')) &&
               last != ':' && last != '[';
    }
    if (held.size() > longest_board) return false;
    if (std::ranges::any_of(held, is_digit) && leading_openers(line) >= leading_openers(held)) {
        return true;
    }
    if (leading_openers(line) > 0 || line.find('"') != std::string_view::npos) return false;
    LineClassifier classifier;
    const WrittenCells cells = classifier.classify(0, line).written;
    return cells.size() >= 4 && cells.mostly_in(classifier.classify(0, held).written);
}

ListTest::Verdict ListTest::after(std::string_view item) {
    constexpr unsigned most_items = 3;
    ++items_;
    if (starts_object(item)) return Verdict::list;
    if (item.find("\":") != std::string_view::npos) {
        return Verdict::no_list;  // but an object's member
    }

    // The usual row is too short to be worth a closer look.
    const auto digits = std::ranges::count_if(item, is_digit);
    if (items_ == 1 && !size_ && 0 < digits && digits < 8 &&
        item.find_first_of("[(/", 1) == std::string_view::npos) {
        return Verdict::no_list;
    }
    const Line& line = classifier_.classify(0, item);
    const WrittenCells& cells = line.written;
    const bool more_than_a_row =
        cells.height() > 1 || cells.size() > Shape::max_side || !line.word.empty();
    if (line.kind == Line::Kind::cells && more_than_a_row) return Verdict::list;
    if (size_ && std::max<std::size_t>(cells.size(), line.word.size()) == size_->cells()) {
        return Verdict::list;
    }

    // Nine cells are a 3x3 board or a row of a 9x9 one. Only boards have tiles in common.
    if (items_ > 1 && cells.from(0) > 4 && cells.mostly_in(earlier_)) return Verdict::list;
    if (items_ == 1 || cells.size() > 4) earlier_ = cells;
    return items_ < most_items ? Verdict::open : Verdict::no_list;
}

}  // namespace slidetb::core
