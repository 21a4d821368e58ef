#include "common/format/seal.hpp"
#include "common/tables/database.hpp"
#include "common/text/formatted.hpp"
#include "slidetb/slidetb.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {

namespace {

/// A small database with both kinds of table.
class Victim {
public:
    Victim() {
        const Frame patterned{{3, 2}, 2};
        test::write_database(path,
                             {{{{4, 2}, 0}}, {patterned, 0b00'10'11U}, {patterned, 0b11'00'00U}});
        bytes = test::contents(path);
    }

    /// Reads every block.
    std::string answers() const {
        const Tablebase tablebase({path});
        std::string all;
        for (const Board& goal : {Frame{{4, 2}, 0}.goal(), Frame{{3, 2}, 2}.goal()}) {
            const Solver solver(tablebase, {.goal = copy_of(goal), .method = Method::table});
            all += solver.solve(Sampler(solver, {goal.shape(), 1}).next()).moves;
            if (goal.shape().rows == 4) {
                all += to_text(Sampler(solver, {goal.shape(), 1, Distances{0, 1}}).next());
            }
        }
        return all;
    }

    /// The message must name the file.
    std::optional<Code> fault() const try {
        answers();
        return std::nullopt;
    } catch (const Error& error) {
        if (!std::string(error.what()).starts_with(path.string())) throw;
        return error.code();
    }

    test::Scratch scratch;
    std::filesystem::path path = scratch / "victim.mdb";
    std::string bytes;
};

}  // namespace

TEST_CASE("a change to any byte gives the right answers or an error that names the file") {
    const Victim victim;
    const std::string right = victim.answers();
    std::fstream file(test::writable(victim.path), std::ios::in | std::ios::out | std::ios::binary);
    const auto put = [&](std::size_t at, int byte) {
        file.seekp(static_cast<std::streamoff>(at)).put(static_cast<char>(byte)).flush();
    };
    std::size_t refused = 0;
    for (std::size_t at = 0; at < victim.bytes.size(); ++at) {
        put(at, victim.bytes[at] ^ 1 << at % 8);
        CAPTURE(at);
        if (victim.fault()) {
            ++refused;
        } else {
            // Only padding can go unnoticed, and `verify` checks that too.
            REQUIRE(victim.answers() == right);
            REQUIRE_THROWS(Database(victim.path).check_body());
        }
        put(at, victim.bytes[at]);
    }
    CHECK(refused > victim.bytes.size() / 2);
    CHECK(victim.answers() == right);
}

TEST_CASE("another database's blocks are not taken for those of the one that it overwrites") {
    const test::Scratch scratch;
    const std::filesystem::path path = scratch / "a.mdb";
    const Frame frame{{3, 3}, 0};
    test::write_database(path, {{frame, 0b000'011'110U}, {frame, 0b111'100'000U}});
    test::write_database(scratch / "b.mdb", {{frame, 0b111'100'000U}, {frame, 0b000'011'110U}});
    std::string other = test::contents(scratch / "b.mdb");
    REQUIRE(other.size() == file_size(path));
    const auto written = last_write_time(path) - std::chrono::hours(1);
    last_write_time(path, written);
    const Tablebase tablebase({path});

    const bool finished = GENERATE(false, true);
    if (!finished) other.resize(other.size() / 4096 * 4096);
    std::fstream(test::writable(path), std::ios::in | std::ios::out | std::ios::binary) << other;
    if (finished) last_write_time(path, written);
    CHECK_THROWS_SAYING(tablebase.solve(read_board("867254301")), "changed since it was opened");
}

TEST_CASE("a file of the wrong length is refused") {
    const Victim victim;
    for (std::size_t length = 0; length < victim.bytes.size(); length += 1 + length / 50) {
        test::save(victim.path, victim.bytes.substr(0, length));
        REQUIRE(victim.fault());
    }
    test::save(victim.path, victim.bytes + '\n');
    CHECK(victim.fault() == Code::damaged);
    test::save(victim.path, victim.bytes + victim.bytes);
    CHECK_THROWS_SAYING(victim.answers(), "length");
}

TEST_CASE("each kind of bad file is told by its cause") {
    const Victim victim;
    const auto check = [&](Code fault, const std::string& cause) {
        CHECK(victim.fault() == fault);
        CHECK_THROWS_SAYING(victim.answers(), cause);
    };
    test::Values records = test::read_records(victim.path);
    Bytes& catalog = records.at("catalog");

    SECTION("absent") {
        std::filesystem::remove(victim.path);
        check(Code::missing, "No such file");
    }
    SECTION("empty") {
        test::save(victim.path, "");
        check(Code::damaged, "empty");
    }
    SECTION("foreign") {
        test::save(victim.path, std::string(5000, 'a'));
        check(Code::unsupported, "not a slidetb database");
    }
    SECTION("LMDB with no seal") {
        test::save(victim.path, victim.bytes.substr(0, victim.bytes.size() / 4096 * 4096));
        check(Code::damaged, "mdb_copy");
    }
    SECTION("a later format") {
        test::forge_seal(victim.path, 19, latest_format + 1);
        check(Code::unsupported, formatted("format version {}", latest_format + 1));
    }
    SECTION("a later kind of table") {
        catalog[8] = 4;
        test::write_records(victim.path, records);
        check(Code::unsupported, "kind 4");
    }
    SECTION("a later metric") {
        catalog[9] = 3;
        test::write_records(victim.path, records);
        check(Code::unsupported, "metric 3");
    }
    SECTION("a missing record") {
        records.erase(records.begin());
        test::write_records(victim.path, records);
        check(Code::damaged, "a record is missing");
    }
    SECTION("pattern bits that lead elsewhere") {
        const std::vector<test::Table> intact = test::read_tables(victim.path);
        const Board goal = Frame{{3, 2}, 2}.goal();
        const oracle::Distances distances({goal.tiles().begin(), goal.tiles().end()}, 2);
        for (std::size_t bit = 0; bit < 8 * intact[2].entries.size(); ++bit) {
            std::vector<test::Table> tables = intact;
            tables[2].entries[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
            test::write_tables(victim.path, tables);
            const Solver solver(Tablebase({victim.path}),
                                {.goal = copy_of(goal), .time_limit = Seconds(0.01)});
            for (const auto& [cells, distance] : distances.all()) {
                try {
                    const Solution solution = solver.solve({{3, 2}, cells});
                    if (solution.status == Status::gave_up) break;
                    if (distances.of(oracle::played(cells, 2, solution.moves).value_or(cells)) !=
                        0U) {
                        FAIL(solution.moves);
                    }
                } catch (const Error& error) {
                    REQUIRE(error.code() == Code::damaged);
                    break;
                }
            }
        }
    }
    SECTION("moves that go round in circles") {
        std::vector<test::Table> tables = test::read_tables(victim.path);
        std::ranges::fill(tables[0].entries, 0b10'11'10'11);
        test::write_tables(victim.path, tables);
        check(Code::damaged, "do not lead to the goal");
    }
}

}  // namespace slidetb::core
