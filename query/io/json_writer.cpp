// The library's results as JSON.

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "common/puzzle/board.hpp"
#include "common/text/characters.hpp"
#include "common/text/formatted.hpp"
#include "query/io/record_writers.hpp"

namespace slidetb {
namespace {

/// One JSON object.
class Json {
public:
    explicit Json(bool marks_optimal = false) : marks_optimal_(marks_optimal) {
        writer_.StartObject();
    }

    void field(std::string_view key, const auto& value) {
        writer_.Key(key.data(), static_cast<rapidjson::SizeType>(key.size()));
        write(value);
    }
    template <class Value>
    void field(std::string_view key, const std::optional<Value>& value) {
        if (value) field(key, *value);
    }

    /// The fields that every answer starts with.
    void start(BoardView board, Status status) {
        if (status != Status::invalid) field("board", board);
        field("status", name(status));
    }

    /// And those that a refusal ends with.
    std::string finish(const Outcome& outcome) {
        if (outcome.is_refused()) {
            field("error", core::printable(outcome.cause));
        }
        if (outcome.status == Status::gave_up) field("lower_bound", outcome.lower_bound);
        return finish();
    }
    std::string finish() {
        writer_.EndObject();
        return {text_.GetString(), text_.GetSize()};
    }

private:
    template <std::integral Number>
    void write(Number number) {
        if constexpr (std::is_same_v<Number, bool>) {
            writer_.Bool(number);
        } else {
            sizeof number <= 4 ? writer_.Uint(static_cast<unsigned>(number))
                               : writer_.Uint64(number);
        }
    }
    void write(std::string_view text) {
        writer_.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
    }
    void write(Seconds time) {
        writer_.Double(
            Seconds(std::chrono::duration_cast<std::chrono::microseconds>(time)).count());
    }
    void write(NamedGoal goal) { write(name(goal)); }

    void write(BoardView board) {
        writer_.StartArray();
        for (std::size_t at = 0; at < board.cells.size(); at += board.shape.columns) {
            write_list(board.cells.subspan(at, board.shape.columns));
        }
        writer_.EndArray();
    }

    void write(const HintedMove& move) {
        writer_.StartObject();
        field("move", move.move);
        field("tile", move.tile);
        field("left", move.left);
        if (marks_optimal_) field("optimal", move.optimal);
        writer_.EndObject();
    }

    void write(const ReviewedMove& step) {
        writer_.StartObject();
        field("move", step.move);
        field("tile", step.tile);
        field("left", step.left);
        field("lost", step.lost);
        field("best", step.best);
        writer_.EndObject();
    }

    void write(const TableInfo& table) {
        writer_.StartObject();
        field("kind", name(table.kind));
        field("metric", name(table.metric));
        field("size", to_text(table.goal.shape()));
        field("goal", BoardView(table.goal));
        field("serves", table.serves);
        field("tiles", table.tiles);
        if (!table.partitions.empty()) field("partitions", table.partitions);
        if (!table.colours.empty()) field("colours", table.colours);
        if (table.free_tile != 0) field("free_tile", table.free_tile);
        field("bytes", table.bytes);
        field("entries", table.entries);
        field("counts", table.counts);
        writer_.EndObject();
    }

    template <class Item>
    void write(const std::vector<Item>& items) {
        write_list(items);
    }
    void write_list(const auto& items) {
        writer_.StartArray();
        for (const auto& item : items) write(item);
        writer_.EndArray();
    }

    bool marks_optimal_;  // on each hinted move

    // Most objects fit this, so that a batch spends no time on the heap.
    using Allocator = rapidjson::MemoryPoolAllocator<>;
    using Text = rapidjson::GenericStringBuffer<rapidjson::UTF8<>, Allocator>;
    alignas(std::max_align_t) std::array<char, 4096> room_;
    rapidjson::CrtAllocator heap_;
    Allocator allocator_{room_.data(), room_.size(), room_.size(), &heap_};
    Text text_{&allocator_, 1024};
    rapidjson::Writer<Text, rapidjson::UTF8<>, rapidjson::UTF8<>, Allocator> writer_{text_,
                                                                                     &allocator_};
};

}  // namespace

std::string core::solution_json(BoardView board, const Solution& solution, bool stats) {
    Json json;
    json.start(board, solution.status);
    const bool solved = solution.status == Status::solved;
    if (solved) {
        json.field("length", solution.length);
        json.field("moves", solution.moves);
    }
    if (!solved && solution.status != Status::none) return json.finish(solution);

    json.field("method", name(solution.method));
    json.field("expanded", solution.expanded);
    json.field("generated", solution.generated);
    if (solved) json.field("optimal", solution.optimal());
    json.field("lower_bound", solution.lower_bound);
    if (solution.tables) json.field("tables", core::formatted("{:016x}", *solution.tables));
    if (stats) {
        json.field("deepest", solution.deepest);
        json.field("frontier", solution.frontier);
        json.field("seconds", solution.seconds);
    }
    return json.finish();
}

std::string to_json(BoardView board, const Hint& hint) {
    if (hint.status != Status::invalid) core::Board::with_alike(board);
    Json json(hint.fast);
    json.start(board, hint.status);
    if (hint.status == Status::solved) {
        json.field("length", hint.length);
        json.field("moves", hint.moves);
    }
    if (hint.status == Status::solved && hint.fast) {
        json.field("optimal", hint.optimal());
        json.field("lower_bound", hint.lower_bound);
    }
    return json.finish(hint);
}

std::string to_json(const Review& review) {
    Json json;
    json.field("status", name(review.status));
    if (review.status != Status::unsolvable) {
        json.field("length", review.length);
        json.field("shortest", review.shortest);
        json.field("steps", review.steps);
    }
    return json.finish(review);
}

std::string to_json(const Grade& grade) {
    Json json;
    json.field("verdict", name(grade.verdict));
    json.field("length", grade.length);
    json.field("shortest", grade.shortest);
    json.field("step", grade.step);
    if (!grade.cause.empty()) json.field("error", core::printable(grade.cause));
    if (grade.verdict == Verdict::gave_up) json.field("lower_bound", grade.lower_bound);
    return json.finish();
}

std::string to_json(const DatabaseInfo& database) {
    Json json;
    json.field("path", core::printable(database.path));
    json.field("bytes", database.bytes);
    json.field("format", database.format);
    json.field("tables", database.tables);
    return json.finish();
}

}  // namespace slidetb
