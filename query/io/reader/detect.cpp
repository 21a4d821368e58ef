// Each layout that the start of a file could have is tried on it, the likelier ones first. The one
// that reads the most cells wins: see `Trial::rank`. The trials end early at one that leaves
// nothing to gain: see `ends_the_trials`.

#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "query/io/reader/candidates.hpp"
#include "query/io/reader/plain_line.hpp"

namespace slidetb::core {
namespace {

struct Trial {
    TextLayout layout;
    Tally tally;
    bool waiting = false;

    bool is_plain() const {
        return layout.kind == FileLayout::lines || layout.kind == FileLayout::grids;
    }
    bool is_named() const { return layout.fields && layout.fields->named; }
    bool is_sure() const { return tally.records > tally.problems + tally.doubtful; }
    bool is_clean() const { return tally.problems == 0 && tally.records > 0; }
    bool is_list_of_boards() const { return layout.list > "" && is_sure(); }

    /// Whether its field names say that this is the layout, although they give no board.
    bool is_decisive() const {
        return layout.fields && (layout.fields->is_ambiguous || layout.fields->is_empty);
    }

    /// The trial with the higher rank wins. Of equals, the earlier does.
    auto rank() const {
        return std::tuple(is_decisive(), tally.score(), is_named(), tally.typical,
                          tally.score() > 0 ? ~tally.problems : 0);
    }

    /// Whether a first line that has only a slip is plainly meant as a whole board.
    bool is_one_bad_line() const {
        return layout.kind == FileLayout::lines && !layout.running_number &&
               tally.near_cells == 9 && tally.records == 1;
    }
};

Trial trial_of(TextLayout layout, std::span<const TextLine> start, const ReadOptions& options,
               bool ended) {
    Sink sink;
    const std::unique_ptr<Framer> framer = framer_for(layout, options, sink);
    for (const TextLine& line : start) framer->take(line);
    if (ended) framer->finish();
    const bool waiting = !ended && framer->waiting();
    if (sink.tally.names_goals && layout.goals != Goals::in_record &&
        (layout.goals != Goals::alternate || sink.tally.first_role != Role::none)) {
        layout.goals = sink.tally.first_role == Role::goal ? Goals::before : Goals::after;
    }
    return {std::move(layout), sink.tally, waiting};
}

TextLayout refused(std::string cause, Remedy remedy, std::uint64_t line) {
    return {.refusal = std::move(cause), .remedy = remedy, .first_line = line};
}

/// The names of a first line's columns, if it has separators as a CSV does.
std::vector<std::string> columns_of(std::string_view line) {
    std::vector<std::string> names;
    if (line.find_first_of(",;\t") == std::string_view::npos ||
        line.find_first_of("[({") != std::string_view::npos) {
        return names;
    }
    for (const WrittenCell& cell : cut_words(line).cells) names.emplace_back(cell.text);
    return names;
}

/// `0,1,2,…`, which is what pandas calls columns that have no names.
bool counts_up(std::string_view line) {
    const std::vector<std::string> names = columns_of(line);
    unsigned next = 0;
    return names.size() > 2 && std::ranges::all_of(names, [&](const std::string& name) {
               return number_in(name) == next++;
           });
}

/// `b,a,c` or `c1,c0,c2`, which could mean that the columns are not the cells in their order.
bool is_out_of_order(std::string_view line) {
    const std::vector<std::string> names = columns_of(line);
    std::vector<std::string> sorted = names;
    std::ranges::sort(sorted);
    const auto is_far = [](const std::string& a, const std::string& b) {
        return a.size() != b.size() || a.empty() || !is_letter(a[0]) ||
               !b.starts_with(a.substr(0, a.size() - 1)) || b.back() != a.back() + 1;
    };
    return names.size() > 2 && names != sorted &&
           std::ranges::adjacent_find(sorted, is_far) == sorted.end();
}

class Detector {
public:
    Detector(std::span<const TextLine> start, const ReadOptions& options, bool ended)
        : start_(start), options_(options), ended_(ended) {
        const TryLayout offer = [this](TextLayout layout) { return consider(std::move(layout)); };
        // One board in brackets is valid JSON too, but plain text reads more of those.
        const bool may_be_plain = options.field.empty() && options.layout <= FileLayout::grids;
        const auto is_object = [](const TextLine& line) {
            return line.text.find("\":") != std::string_view::npos &&
                   line.text.find_first_of("{[") != std::string_view::npos;
        };
        const bool json_first =
            !may_be_plain ||
            std::ranges::any_of(start.first(std::min<std::size_t>(start.size(), 3)), is_object);
        static_cast<void>((!json_first || offer_json(start, options, offer)) &&
                          offer_csv(start, options, offer) &&
                          (!may_be_plain || offer_plain(start, options, offer)) &&
                          (json_first || offer_json(start, options, offer)));
    }

    /// Whether later lines are unlikely to change the answer.
    bool is_settled() const {
        if (!best_ || start_.empty()) return false;
        const Tally& tally = best_->tally;
        const bool has_role = tally.first_role != Role::none;
        if (options_.typed && !best_->waiting && tally.records > 0 && best_->is_plain() &&
            !has_role) {
            return true;
        }
        if (is_part_way()) return false;
        if (!best_->is_plain()) return best_->is_sure() || (best_->is_named() && tally.records > 2);
        // A lone first board may yet turn out to be a header, or get a goal.
        if (tally.records == 1 && (has_role || starts_by_counting())) return false;
        return best_->is_sure() || best_->is_one_bad_line();
    }

    bool reads_as(const Detector& file) const {
        if (!best_ || !file.best_) return false;
        const Tally& own = best_->tally;
        const Tally& other = file.best_->tally;
        if (!best_->is_plain()) return !file.best_->is_plain();
        const bool awaits_more = own.count && other.count && other.records < *other.count;
        return awaits_more || (own.records == other.records && own.score() == other.score() &&
                               own.typical == other.typical && own.count == other.count);
    }

    TextLayout layout() const {
        if (!best_) {
            return refused(
                formatted("this is not {}",
                          options_.layout == FileLayout::json ? "JSON" : "a table with a header"),
                Remedy::none, 1);
        }
        if (other_list_) {
            return refused(formatted("{} and {} are both lists of boards",
                                     excerpt(*best_->layout.list), excerpt(*other_list_)),
                           Remedy::give_field, best_->layout.first_line);
        }
        if (!best_->is_plain()) return best_->layout;

        const std::size_t first = first_content(start_);
        if (best_->layout.running_number && !best_->is_sure() && best_->tally.doubtful > 0) {
            return refused(
                "there is one number too many, and it could be the first or the last: remove the "
                "one that is not a cell",
                Remedy::none, start_[first].number);
        }
        if (ended_ && best_->tally.counts_pairs()) {
            return refused(
                formatted(
                    "the count is {}, but {} boards follow, which look like starts and their goals",
                    best_->tally.records / 2, best_->tally.records),
                Remedy::use_pairs, start_[first].number);
        }
        if (options_.layout != FileLayout::automatic) return best_->layout;
        if (starts_by_counting()) {
            const Trial below =
                trial_of(best_->layout, start_.subspan(first + 1), options_, ended_);
            if (below.tally.score() > 0 && below.tally.problems <= best_->tally.problems &&
                (best_->layout.kind == FileLayout::lines || best_->tally.problems > 0)) {
                return refused(
                    "this row is either a header that numbers the columns, or the first board",
                    Remedy::give_layout, start_[first].number);
            }
        }
        if (first > 0 && is_out_of_order(start_[first - 1].text)) {
            return refused(
                "the names in this header are not in order, so the cells could go by their names "
                "or by their places",
                Remedy::give_layout, start_[first - 1].number);
        }
        return best_->layout;
    }

private:
    bool starts_by_counting() const {
        const std::size_t first = first_content(start_);
        return options_.layout == FileLayout::automatic && first < start_.size() &&
               counts_up(start_[first].text) &&
               (first == 0 ||
                columns_of(start_[first - 1].text).size() < columns_of(start_[first].text).size());
    }

    /// Whether the text stops inside something that the best layout, or a rival, is still reading.
    bool is_part_way() const {
        const Tally& tally = best_->tally;
        const bool is_grids = best_->layout.kind == FileLayout::grids;
        const bool in_list_or_grid =
            best_->waiting && (best_->layout.list || best_->layout.keyed || is_grids);
        const bool may_be_cut_wrong = is_grids && tally.problems > 0 && any_waiting_;
        const bool is_past_count =
            tally.count && tally.records > *tally.count && !tally.names_goals;
        return earlier_is_waiting_ || in_list_or_grid || may_be_cut_wrong || is_past_count;
    }

    /// By its header, or because it has read every line without a doubt.
    bool ends_the_trials(const Trial& trial) const {
        const bool has_header = trial.layout.kind == FileLayout::csv && trial.is_named() &&
                                (trial.tally.score() > 0 || trial.waiting);
        const bool reads_all = trial.is_clean() && (ended_ || trial.is_sure()) &&
                               (!trial.is_plain() || trial.tally.typical > 0);
        return trial.is_decisive() || has_header || (reads_all && best_->is_clean());
    }

    /// Returns whether the trials go on.
    bool consider(TextLayout layout) {
        const Trial trial = trial_of(std::move(layout), start_, options_, ended_);
        if (trial.is_list_of_boards() && best_ && best_->is_list_of_boards()) {
            other_list_ = trial.layout.list;
            return false;
        }
        if (!best_ || trial.rank() > best_->rank()) {
            best_ = trial;
            earlier_is_waiting_ = any_waiting_;
        }
        any_waiting_ =
            any_waiting_ || (trial.waiting && trial.tally.problems == 0 && !options_.whole);
        return !ends_the_trials(trial);
    }

    std::span<const TextLine> start_;
    const ReadOptions& options_;
    bool ended_;
    std::optional<Trial> best_;
    std::optional<std::string> other_list_;
    bool any_waiting_ = false;
    bool earlier_is_waiting_ = false;
};

}  // namespace

std::optional<TextLayout> detect(std::span<const TextLine> start, const ReadOptions& options,
                                 bool ended, bool must) {
    if (start.empty()) return TextLayout{};
    if (!looks_like_utf8(start[0].text)) return refused(not_utf8, Remedy::none, 1);
    ReadOptions as_file = options;
    as_file.whole = !options.typed;
    const Detector detector(start, ended ? as_file : options, ended);
    if (must) return detector.layout();
    // A pipe is read in a way that needs no more lines, but only if a file would be read alike.
    const bool is_settled = detector.is_settled() &&
                            (options.typed || detector.reads_as(Detector(start, as_file, true)));
    return is_settled ? std::optional(detector.layout()) : std::nullopt;
}

}  // namespace slidetb::core
