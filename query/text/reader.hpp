#pragma once

#include "query/text/line_template.hpp"
#include "query/text/plain_reader.hpp"
#include "query/text/record_reader.hpp"
#include "query/text/splitter.hpp"

namespace slidetb::core {

/// The one reader of boards. The Splitter cuts the text into chunks, and each goes one of two ways:
///
///     a line of plain text   LineClassifier → PlainReader
///     a row of CSV, a JSON object, an item of a list   Fields → RecordReader
///
/// The second hands each field's text to the first. The Reader itself only finds out whether a file
/// is CSV: a header is a title, unless the row below it has a board in one field.
class Reader {
public:
    /// `one_board` is for text that is not a file, and so has no running numbers.
    Reader(ReadOptions options, std::function<void(const Record&)> visit, bool one_board = false);
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;

    void feed(std::string_view piece);
    void finish();

    bool stopped() const { return splitter_.found_zero_byte(); }
    bool waiting() const { return plain_.waiting() || splitter_.waiting(); }

private:
    struct Header {
        char separator;
        Fields fields;
        std::optional<Line> line;  // until the plain reader has had it
    };

    void read();
    void skim();
    void take(const Splitter::Chunk& chunk);
    void take_line(const Splitter::Chunk& chunk);
    bool take_header(const Line& line, std::string_view text);
    void release_header();
    bool is_csv_row(const Splitter::Chunk& row);
    void take_row(const Splitter::Chunk& row);

    ReadOptions options_;
    Sink sink_;
    Splitter splitter_;
    LineClassifier classifier_;
    PlainReader plain_;
    RecordReader records_;
    std::optional<LineTemplate> template_;  // of the last line
    std::optional<Header> header_;
    bool csv_ = false;
    bool probed_ = false;  // whether the next line is known not to be CSV
    Fields fields_;
};

}  // namespace slidetb::core
