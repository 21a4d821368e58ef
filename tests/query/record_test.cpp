#include "tests/support/catch.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/transcript.hpp"

namespace slidetb::core {

namespace {

using Words = std::vector<std::string>;

/// A file is `start`, its records with `between` them, and `end`. In a record, `$` is the board,
/// with those marks between its cells and its rows, `^` its goal, `%` the record's number, and `&`
/// the side.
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
    {R"({"title": "easy", "levels": [)", R"({"id": %, "puzzle": {"tiles": "$"}})", " ", " ", ",\n",
     "]}"},
    {",0,1,2,3,4,5,6,7,8\n", "%,$", ",", ",", "\n", "\n", "", false, 3},
    {"", "Puzzle %\n$", " ", "\n", "\n\n", "\n\nEND OF FILE\n"},
    {"", "Start:\n$\n\nGoal:\n^", " ", "\n", "\n\n"},
    {"", "goal = [[^]]\nstart = [[$]]", ",", "],["},
    {"id,start,end\n", "x,$,^", " ", " "},
    {"target;moves;state\n", "^;%;$", " ", "/"},
    {"", R"({"state": "$", "goal_state": "^", "target": %})", " ", " "},
};

std::string joined(const FileForm& form, const Words& words, unsigned side) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool after_nothing = i > 0 && words[i - 1].empty() && i % side != 0;
        if (i > 0 && !after_nothing) text += i % side == 0 ? form.between_rows : form.between_cells;
        text += words[i];
    }
    return text;
}

std::string written(const FileForm& form, const Words& board, const Words& goal, unsigned side,
                    std::size_t number) {
    std::string text;
    for (const char mark : form.record) {
        switch (mark) {
            case '$': text += joined(form, board, side); break;
            case '^': text += joined(form, goal, side); break;
            case '%': text += std::to_string(number); break;
            case '&': text += std::to_string(side); break;
            default: text += mark;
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
    const bool can_lose_one =
        form.between_cells != "\n" && form.field.size() < 2 && form.record != "% $";
    const Words slips{words[(at + 1) % words.size()], "q", "NaN", "#REF!", "-8", "99",
                      can_lose_one ? "" : "o"};
    // Inside a list on one line, nothing shows where to go on after text that is not JSON.
    const bool must_stay_json = form.start == "[" && form.record.find('"') == std::string::npos;
    words[at] =
        slips[must_stay_json ? 0 : random() % (form.between_cells.empty() ? 2 : slips.size())];
}

/// Its text, and each record as a transcript has it. The bad one, if there is one, is `!`.
std::pair<std::string, Words> file_with_a_slip(const FileForm& form, std::mt19937& random) {
    const unsigned side =
        form.only_side != 0 ? form.only_side : 3 + static_cast<unsigned>(random() % 3);
    const std::size_t count = 3 + random() % 3;
    const std::size_t bad = random() % (count + 1);
    std::string text = form.start;
    Words expected;
    for (std::size_t i = 0; i < count; ++i) {
        oracle::Cells cells = oracle::shuffled(side * side, random);
        // A running number that is also the last cell has two readings.
        if (cells.back() == i + 1) std::swap(cells.back(), cells.front());
        const oracle::Cells goal = oracle::shuffled(side * side, random);
        const bool has_goal = form.record.find('^') != std::string::npos;
        std::array words{words_for(cells, form), words_for(goal, form)};
        if (i == bad) damage(words[has_goal ? random() % 2 : 0], form, random);
        text += written(form, words[0], words[1], side, i + 1) +
                (i + 1 < count ? form.between : form.end);
        expected.push_back(i == bad ? "!"
                                    : to_text({{side, side}, cells}) +
                                          (has_goal ? " to " + to_text({{side, side}, goal}) : ""));
    }
    return {text, expected};
}

}  // namespace

TEST_CASE("in every layout, one slip changes one answer, however the text arrives") {
    for (unsigned seed = 0; seed < 3000; ++seed) {
        std::mt19937 random(seed);
        const FileForm& form = file_forms[seed % file_forms.size()];
        const auto [text, expected] = file_with_a_slip(form, random);
        for (const bool whole : {false, true}) {
            const Words said =
                test::transcript(text, {.field = form.field, .whole = whole}, 1 + random() % 300);
            Words found = said;
            std::ranges::replace_if(
                found, [](const std::string& record) { return record[0] == '!'; }, "!");
            CAPTURE(seed, whole, text, said);
            REQUIRE(found == expected);
        }
    }
}

TEST_CASE("a list is read an item at a time, however long it is") {
    std::size_t boards = 0;
    BoardReader reader(
        {}, [&](const Record& record) { boards += record.kind == Record::Kind::board ? 1 : 0; });
    const std::string between = GENERATE(",", ",\n");
    reader.feed("[");
    for (int i = 0; i < 50'000; ++i) reader.feed(R"({"board": [1,2,3,4,5,6,7,0,8]})" + between);
    // A long line is passed on in parts of 64 KiB.
    CHECK(boards >= (between == "," ? 47'000 : 50'000));
}

TEST_CASE("a record past a limit is one answer, and the next is read") {
    const std::string large(70'000, 'a');
    std::string lines;
    for (int i = 0; i < 40'000; ++i) lines += "1 2 3 4 5 6 7 0 8\n";
    const auto [text, cause] = GENERATE_REF(table<std::string, std::string>({
        {std::string(20, '[') + std::string(20, ']') + "\n1234567x8", "16 deep"},
        {large + "\n1234567x8", "64 KiB"},
        {R"({"board": "123456780", "a": ")" + large + R"("} {"board": "1234567x8"})", "64 KiB"},
        {R"([{"board": "123456780", "a": ")" + large + R"("}, {"board": "1234567x8"}])", "64 KiB"},
        {"board,a\n123456780," + large + "\n1234567x8,", "64 KiB"},
        {"board,a\n123456780,\"" + lines + "\"\n1234567x8,", "64 KiB"},
    }));
    const bool whole = GENERATE(false, true);
    CAPTURE(text.substr(0, 40), whole);
    const Words said = test::transcript(text, {.whole = whole}, 5000);
    REQUIRE(said.size() == 2);
    CHECK_THAT(said[0], SLIDETB_CONTAINS(cause));
    CHECK(said[1] == "1 2 3/4 5 6/7 0 8");
}

}  // namespace slidetb::core
