// The library's results as JSON.

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include "common/puzzle/board.hpp"
#include "common/text/characters.hpp"
#include "query/io/record_writers.hpp"
#include "slidetb/fields.hpp"

namespace slidetb {
namespace {

/// One JSON object.
class Json {
public:
    explicit Json(Detail detail = Detail::plain) : detail_(detail) { writer_.StartObject(); }

    void field(std::string_view key, const auto& value) {
        writer_.Key(key.data(), static_cast<rapidjson::SizeType>(key.size()));
        write(value);
    }

    void fields(const HasFields auto& result) {
        for_each_field(result, [&](const Field& one, const auto& value) {
            if (one.applies && one.detail <= detail_) field(one.name, value);
        });
    }

    /// An id comes last.
    std::string finish(std::string_view id) {
        if (!id.empty()) field("id", id);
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
        const bool is_plain =
            std::ranges::all_of(text, [](char byte) { return ' ' <= byte && byte <= '~'; });
        is_plain ? write_as_it_is(text) : write_as_it_is(core::printable(text));
    }
    void write_as_it_is(std::string_view text) {
        writer_.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
    }
    void write(Seconds time) {
        writer_.Double(
            Seconds(std::chrono::duration_cast<std::chrono::microseconds>(time)).count());
    }
    void write(Named auto word) { write_as_it_is(name(word)); }

    void write(BoardView board) {
        writer_.StartArray();
        for (std::size_t at = 0; at < board.cells.size(); at += board.shape.columns) {
            write_list(board.cells.subspan(at, board.shape.columns));
        }
        writer_.EndArray();
    }

    void write(const HasFields auto& part) {
        writer_.StartObject();
        fields(part);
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

    Detail detail_;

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

std::string json_of(BoardView board, const auto& result, bool more, std::string_view id) {
    Json json(more ? Detail::more : Detail::plain);
    if (result.status != Status::invalid) json.field("board", board);
    json.fields(result);
    return json.finish(id);
}

}  // namespace

std::string core::solution_json(BoardView board, const Solution& solution, bool stats,
                                std::string_view id) {
    return json_of(board, solution, stats, id);
}

std::string to_json(BoardView board, const Hint& hint, std::string_view id) {
    if (hint.status != Status::invalid) core::Board::with_alike(board);
    return json_of(board, hint, hint.fast, id);
}

std::string to_json(const Review& review) {
    Json json;
    json.fields(review);
    return json.finish();
}

std::string to_json(const Grade& grade, std::string_view id) {
    Json json;
    json.fields(grade);
    return json.finish(id);
}

std::string to_json(const DatabaseInfo& database) {
    Json json;
    json.field("path", std::string_view(database.path));
    json.field("bytes", database.bytes);
    json.field("format", database.format);
    json.field("tables", database.tables);
    return json.finish();
}

}  // namespace slidetb
