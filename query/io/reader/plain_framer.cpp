// Lines and grids.

#include "common/text/characters.hpp"
#include "query/io/reader/framer.hpp"
#include "query/io/reader/grid_rows.hpp"
#include "query/io/reader/headings.hpp"
#include "query/io/reader/line_template.hpp"
#include "query/io/reader/number_template.hpp"

namespace slidetb::core {
namespace {

class PlainFramer final : public Framer {
public:
    PlainFramer(const TextLayout& layout, const ReadOptions& options, Sink& sink)
        : layout_(layout), options_(options), sink_(sink), headings_(layout, sink) {
        if (layout.goals == Goals::none || !options.size_is_default) given_size_ = options.size;
    }

    void take(const TextLine& line) override {
        symbols_.reset();
        if (!line.text.empty()) numbers_.reset();
        if (!line.starts || !line.ends) {
            close();
            if (line.starts) sink_.too_long(line.number);
            return;
        }
        std::string plain;
        const std::string_view whole =
            is_ascii(line.text) ? line.text : plain = plain_text(line.text);
        std::string_view text = without_comment(whole, grid_ ? grid_->widest() : layout_.columns,
                                                given_size_ ? given_size_->cells() : 0);
        if (text.size() < whole.size() && trimmed(text).empty()) return;

        number_ = line.number;
        const std::optional<unsigned> running =
            grid_ ? std::nullopt : headings_.take_running_number(text);
        PlainLine parsed(text);
        if (grid_ && grid_->encloses(parsed)) return add_row(parsed);
        if (grid_) parsed.allow_packed_row(grid_->widest());
        // A first line of letters is a header, in every layout but one.
        if (waiting() || (layout_.kind == FileLayout::grids &&
                          (sink_.tally.records > 0 || layout_.sizes == TextLayout::Sizes::none))) {
            parsed.allow_letters(headings_.size().has_value());
        }
        switch (parsed.kind) {
            case PlainLine::Kind::empty: return layout_.spaced ? void() : close("\n");
            case PlainLine::Kind::title: return take_title(parsed, line.text);
            case PlainLine::Kind::rule:  // unless it is a blank on a line of its own
                if (trimmed(text).size() > 1 || !waiting()) return;
                [[fallthrough]];
            case PlainLine::Kind::cells: return take_cells(parsed, running, line.text);
        }
    }

    std::uint64_t take_alike(std::string_view& text, std::uint64_t number) override {
        return symbols_ ? take_symbols(text, number) : numbers_ ? take_numbers(text, number) : 0;
    }

    void finish() override {
        close();
        headings_.finish(options_.pairs);
    }

    bool waiting() const override { return grid_ || headings_.size(); }

private:
    std::optional<Shape> size() const { return headings_.size() ? headings_.size() : given_size_; }

    Role role_of_line(const PlainLine& line) const {
        return line.role() == Role::none ? Role::none : role_of(line.name(), layout_.names_boards);
    }

    std::uint64_t take_symbols(std::string_view& text, std::uint64_t number) {
        const LineTemplate& like = *symbols_;
        const std::size_t length = like.length();
        LineTemplate::Tiles tiles;
        const BoardView board{like.shape(), {tiles.data(), like.shape().cells()}};
        std::string_view rest = text;
        std::uint64_t taken = 0;
        for (; rest.size() > length + 1; ++taken) {
            const std::size_t end = rest[length] == '\r' ? length + 1 : length;
            if (rest[end] != '\n' || !like.read(rest.data(), tiles)) break;
            sink_.board(number + taken, board);
            rest.remove_prefix(end + 1);
        }
        text = rest;
        return taken;
    }

    std::uint64_t take_numbers(std::string_view& text, std::uint64_t first) {
        std::uint64_t number = first;
        NumberTemplate::Tiles tiles;
        const BoardView board{numbers_->shape(), {tiles.data(), numbers_->shape().cells()}};
        for (std::uint64_t before = 0; std::exchange(before, number) != number;) {
            // With all its spaces, a board that fits is still no longer than a record may be.
            std::string_view lines = text.substr(0, text.rfind('\n', 4096) + 1);
            for (; numbers_->read(lines, tiles); number += numbers_->lines()) {
                sink_.board(number, board);
            }
            text = {lines.data(), text.data() + text.size()};
        }
        if (ends_by_itself_ && number > first) last_row_ = number - 1;
        return number - first;
    }

    /// Whether the same text with other tiles would be read in the same way.
    bool stands_alone(const ParsedBoard& parsed) const {
        return parsed.valid() && !headings_.size() && name_.empty() && !layout_.running_number &&
               layout_.goals != Goals::in_record;
    }

    void take_title(const PlainLine& line, std::string_view raw) {
        close();
        if (headings_.take(number_, line)) return;
        const std::optional<NamedGoal> named = goal_named(line.text);
        if (role_of_line(line) != Role::none &&
            (line.label.name.empty() || line.written.cells.empty() || named)) {
            name_ = line.name();
            if (named && role_of(name_, layout_.names_boards) == Role::goal &&
                !goal_is_overridden(number_)) {
                sink_.goal(number_, named);
            }
            if (named) name_.clear();
        } else if (options_.typed || (layout_.kind == FileLayout::lines &&
                                      sink_.tally.records > 0 && line.label.name.empty())) {
            sink_.invalid(number_,
                          excerpt(trimmed(raw)) + " is no board, such as 1 2 3/4 0 6/7 5 8");
        } else {
            sink_.skip_title(number_, raw);
            header_width_ = line.width();
        }
    }

    void take_cells(const PlainLine& line, std::optional<unsigned> running, std::string_view raw) {
        if (grid_ && !grid_->is_list() && line.label.name.empty() && !is_whole(line) &&
            (layout_.sizes == TextLayout::Sizes::none || !shape_in(line.text) ||
             line.width() == grid_->widest())) {
            return add_row(line);
        }
        const bool touches_last = !grid_ && number_ == last_row_ + 1 && line.label.name.empty();
        close();
        if (line.role() == Role::goal && line.lone_number() && line.width() < 4) {
            return sink_.skip_title(number_, line.label.name);  // `target = 20`
        }
        if (!running && headings_.take(number_, line)) return;
        headings_.check_size(line);
        if (!line.label.name.empty()) name_ = line.label.name;
        if (line.written.depth <= 0 && is_whole(line)) return take_whole(line, running, raw);
        grid_.emplace(line, raw);
        first_row_ = number_;
        may_be_left_over_ = touches_last && sink_.tally.records > 0;
        add_row(line);
    }

    /// Whether a line has all of a board, and not just a row.
    bool is_whole(const PlainLine& line) const {
        const unsigned width = line.width();
        const bool lines = layout_.kind == FileLayout::lines;
        if ((lines && !layout_.has_grids) || line.written.rows.size() > 1 || line.label.shape) {
            return true;
        }
        if (const std::optional<Shape> shape = size()) {
            return line.off_by(shape->cells()) < line.off_by(shape->columns);
        }
        if (headings_.last_size() && width == headings_.last_size()->cells()) return true;
        const auto is_long = [](const WrittenCell& cell) { return cell.text.size() > 2; };
        if (lines) return width > 5 || std::ranges::any_of(line.written.cells, is_long);
        return width >= 9 && square_of(width) &&
               line.off_by(grid_ ? grid_->widest() : layout_.columns) > 1;
    }

    void take_whole(const PlainLine& line, std::optional<unsigned> running, std::string_view raw) {
        if (!headings_.is_due(number_, line, running)) return;
        if (headings_.could_be_row(line)) ++sink_.tally.doubtful;
        ParsedBoard parsed = parse(line.written, line.label);
        if (stands_alone(parsed)) {
            symbols_ = LineTemplate::cut(raw, parsed.board.shape());
            if (!symbols_) {
                numbers_ = NumberTemplate::cut(std::string(raw) + '\n', parsed.board.shape());
            }
            ends_by_itself_ = false;
        }
        if (!parsed.valid() && line.width() == header_width_ && !square_of(line.width())) {
            parsed.remedy = Remedy::give_field;
        }
        emit(number_, line.written, line.label, std::move(parsed), FileLayout::lines);
    }

    void add_row(const PlainLine& line) {
        grid_->add(line);
        if (!grid_->is_complete(layout_, size(), headings_.last_size())) return;
        may_be_left_over_ = false;
        last_row_ = number_;
        close("");
    }

    /// `ending` is what came after the rows to end them, if nothing else did.
    void close(const char* ending = nullptr) {
        if (!grid_) return;
        WrittenCells written = cut_words(grid_->text());
        drop_words_around(written);
        unpack(written);
        // With no 0, the highest number is the blank, unless more rows are to come.
        const auto is_highest = [&](const WrittenCell& cell) {
            return number_in(cell.text) == written.cells.size();
        };
        if (!size() && !grid_->is_list() && std::ranges::any_of(written.cells, is_highest)) {
            ++sink_.tally.doubtful;
        }

        ParsedBoard parsed = parse(written, grid_->label());
        if (grid_->is_too_long()) parsed = {{}, TextLine::too_long};
        if (parsed.valid() && may_be_left_over_) {
            parsed = {{},
                      "these rows are left over from the grid above: part the two by an empty "
                      "line, or give the shape",
                      Remedy::give_size,
                      parsed.board.shape().cells()};
        }
        if (ending != nullptr && stands_alone(parsed) && !grid_->label().shape) {
            numbers_ =
                NumberTemplate::cut(std::string(grid_->text()) + ending, parsed.board.shape());
            ends_by_itself_ = *ending == '\0';
        }
        emit(first_row_, written, grid_->label(), std::move(parsed), FileLayout::grids);
        grid_.reset();
    }

    std::optional<Shape> size_of(const WrittenCells& written) const {
        const std::optional<Shape> last = headings_.last_size();
        const bool is_like_last = last && written.rows.size() == 1 &&
                                  written.cells.size() + 1 >= last->cells() &&
                                  written.cells.size() <= last->cells() + 1;
        return size() || !is_like_last ? size() : last;
    }

    ParsedBoard parse(const WrittenCells& written, const Label& label) const {
        if (std::ranges::count(written.cells, "#", &WrittenCell::text) > 0) {
            return {{},
                    "this is a comment, or else has # for its blank: write 0 for a blank, and "
                    "words in a comment",
                    Remedy::none,
                    static_cast<unsigned>(written.cells.size())};
        }
        ParsedBoard parsed = parse_board(written, label, size_of(written));
        if (options_.alike) parsed.allow_alike();
        const bool disagrees = parsed.valid() && given_size_ && given_size_ != parsed.board.shape();
        return disagrees ? parse_board(written, label, given_size_) : parsed;
    }

    void emit(std::uint64_t line, const WrittenCells& written, const Label& label,
              ParsedBoard parsed, FileLayout written_as) {
        const Role role = role_of(name_, layout_.names_boards);
        const bool overridden = role == Role::goal && goal_is_overridden(line);
        const std::optional<Shape> shape = size_of(written);
        name_.clear();
        headings_.end_board();
        if (overridden) return;
        if (parsed.valid() && written_as == layout_.kind) ++sink_.tally.typical;

        const bool wants_pair = layout_.goals == Goals::in_record;
        if (wants_pair || (!parsed.valid() && parsed.near_cells == 0)) {
            const auto [start, goal] = parse_pair(written, label, shape);
            if (wants_pair && sink_.pair(line, start, goal.goal())) return;
            if (wants_pair) parsed = start.valid() ? goal : start;
            if (goal.valid() && start.valid()) {
                parsed = {{},
                          "there are two boards here, which look like a start and its goal",
                          Remedy::use_pairs};
            }
        }
        sink_.parsed(line, parsed, role);
    }

    bool goal_is_overridden(std::uint64_t line) {
        if (is_goal_itself(name_)) return false;
        sink_.note_goal_name(line, name_, options_.goal_given);
        if (options_.goal_given) sink_.goal(line, std::nullopt);
        return options_.goal_given;
    }

    const TextLayout& layout_;
    const ReadOptions& options_;
    Sink& sink_;
    Headings headings_;
    std::optional<Shape> given_size_;
    std::uint64_t number_ = 0;  // of the line in hand
    unsigned header_width_ = 0;
    std::string name_;  // for the next board
    // The last board, as a pattern for the next
    std::optional<LineTemplate> symbols_;
    std::optional<NumberTemplate> numbers_;
    bool ends_by_itself_ = false;  // as a complete grid does

    std::optional<GridRows> grid_;
    std::uint64_t first_row_ = 0;
    std::uint64_t last_row_ = 0;  // of the last grid that was complete
    bool may_be_left_over_ = false;
};

}  // namespace

std::unique_ptr<Framer> plain_framer(const TextLayout& layout, const ReadOptions& options,
                                     Sink& sink) {
    return std::make_unique<PlainFramer>(layout, options, sink);
}

}  // namespace slidetb::core
