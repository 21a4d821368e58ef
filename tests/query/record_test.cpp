#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/transcript.hpp"

namespace slidetb::core {

namespace {

using Words = std::vector<std::string>;

/// A file is `start`, its records with `between` them, and `end`. In a record, `$` is the board,
/// with those marks between its cells and its rows, `%` the record's number, and `&` the side.
struct FileForm {
    std::string start;
    std::string record;
    std::string between_cells;
    std::string between_rows;
    std::string between = "\n";
    std::string end = "\n";
    std::string field{};
    bool hexadecimal = false;
    unsigned only_side = 0;
};

const std::vector<FileForm> file_forms{
    {"", "$", " ", " "},
    {"Puzzles\n", "$", ",", ","},
    {"", "% $", " ", " "},
    {"", "$", " ", "/"},
    {"", "&x&:$", ",", ","},
    {"", "[[$]]", ", ", "], ["},
    {"", "($)", ", ", ", "},
    {"", "board = [[$]]", ",", "],\n  ["},
    {"", "np.array([[$]], dtype=int)", ", ", "],\n          ["},
    {"", "s% = [$];", " ", ";"},
    {"", "$", " ", "\n"},
    {"", "$", " ", "\n", "\n\n"},
    {"", "| $ |", " | ", " |\n| ", "\n+---+\n\n"},
    {"", "&\n$", " ", "\n"},
    {"", "& &\n$", " ", "\n"},
    {"", "& x &\n$", "\t", "\n"},
    {"", "n = &\n$", " ", "\n"},
    {"", "&\n$", "\n", "\n"},
    {.start = "", .record = "$", .between_cells = "", .between_rows = "", .only_side = 3},
    {.start = "",
     .record = "0x$",
     .between_cells = "",
     .between_rows = "",
     .hexadecimal = true,
     .only_side = 4},
    {.start = "",
     .record = "$",
     .between_cells = " ",
     .between_rows = "\n",
     .hexadecimal = true,
     .only_side = 4},
    {"id,Board,note\n", R"(%,"$","a, b")", ",", ","},
    {"name;start\r\n", "x;$", " ", "/", "\r\n", "\r\n"},
    {"id\tboard\n", "%\t\"$\"", " ", "\n"},
    {"a,b\n", "1234567x8,$", " ", " ", "\n", "\n", "b"},
    {"0,1,2,3,4,5,6,7,8,cost\n", "$,%", ",", ",", "\n", "\n", "0..8", false, 3},
    {"", R"({"id": %, "question": [$]})", ", ", ", "},
    {"", "{\n \"board\": [[$]],\n \"n\": &\n}", ",", "],\n  ["},
    {"[", R"({"board":"$"})", " ", "/", ",", "]"},
    {"[\n", " [$]", ",", ",", ",\n", "\n]\n"},
    {"[", "[[$]]", ",", "],[", ", ", "]"},
    {"[", R"("$")", ",", ",", ",", "]"},
};

std::string written(const FileForm& form, const Words& words, unsigned side, std::size_t number) {
    std::string text;
    for (const char mark : form.record) {
        if (mark != '$') {
            text += mark == '%'   ? std::to_string(number)
                    : mark == '&' ? std::to_string(side)
                                  : std::string{mark};
            continue;
        }
        for (std::size_t i = 0; i < words.size(); ++i) {
            const bool after_nothing = i > 0 && words[i - 1].empty() && i % side != 0;
            if (i > 0 && !after_nothing) {
                text += i % side == 0 ? form.between_rows : form.between_cells;
            }
            text += words[i];
        }
    }
    return text;
}

Words words_for(const oracle::Cells& cells, const FileForm& form) {
    Words words;
    for (const std::uint8_t cell : cells) {
        words.push_back(form.hexadecimal ? std::string{"0123456789ABCDEF"[cell]}
                                         : std::to_string(cell));
    }
    return words;
}

/// Leaves no way to read the words as a board.
void damage(Words& words, const FileForm& form, std::mt19937& random) {
    std::size_t at = random() % words.size();
    // Not the blank, nor the highest tile or a first running number, which could stand in for it.
    while (words[at] == "0" || words[at] == "1" || words[at] == std::to_string(words.size() - 1)) {
        at = random() % words.size();
    }
    const bool can_lose_one = form.between_cells != "\n" && form.field.size() < 2;
    const Words slips{words[(at + 1) % words.size()], "q", "NaN", "#REF!", "-8", "99",
                      can_lose_one ? "" : "o"};
    words[at] = slips[random() % (form.between_cells.empty() ? 2 : slips.size())];
}

}  // namespace

TEST_CASE("in every form, a damaged record is one answer, and the others keep their places") {
    for (unsigned seed = 0; seed < 20'000; ++seed) {
        std::mt19937 random(seed);
        const FileForm& form = file_forms[seed % file_forms.size()];
        const unsigned side =
            form.only_side != 0 ? form.only_side : 3 + static_cast<unsigned>(random() % 3);
        const std::size_t count = 3 + random() % 3;
        const std::size_t bad = random() % (count + 1);
        std::string text = form.start;
        Words expected;
        for (std::size_t i = 0; i < count; ++i) {
            const oracle::Cells cells = oracle::shuffled(side * side, random);
            Words words = words_for(cells, form);
            if (i == bad) damage(words, form, random);
            text += written(form, words, side, i + 1) + (i + 1 < count ? form.between : form.end);
            expected.push_back(i == bad ? "!" : to_text({{side, side}, cells}));
        }
        CAPTURE(text);
        const Words said = test::transcript(text, {.field = form.field}, 1 + random() % 300);
        Words found = said;
        std::ranges::replace_if(
            found, [](const std::string& record) { return record[0] == '!'; }, "!");
        if (found != expected) FAIL_CHECK(Catch::StringMaker<Words>::convert(said));
    }
}

TEST_CASE("a list is read an item at a time, however long it is") {
    std::size_t boards = 0;
    BoardReader reader(
        {}, [&](const Record& record) { boards += record.kind == Record::Kind::board ? 1 : 0; });
    reader.feed("[");
    for (std::size_t i = 1; i <= 10'000; ++i) {
        reader.feed(R"({"board": [1,2,3,4,5,6,7,0,8]})");
        REQUIRE(boards == i);
        reader.feed(",");
    }
}

TEST_CASE("what is past a limit is refused before it ends, and the next line is read") {
    const auto [filler, cause] = GENERATE(table<std::string, std::string>({
        {std::string(100, '['), "16 deep"},
        {R"({"a": ")" + std::string(70'000, 'a'), "64 KiB"},
        {"id,board\n1,1234567x8\n2,\"" + std::string(70'000, 'a'), "64 KiB"},
    }));
    std::string heard;
    BoardReader reader({}, [&](const Record& record) { heard = record.message; });
    reader.feed(filler);
    CHECK_THAT(heard, SLIDETB_CONTAINS(cause));
    reader.feed(filler.starts_with("id") ? "\n3,1234567x8\n" : "\n1234567x8\n");
    CHECK(heard.empty());
}

}  // namespace slidetb::core
