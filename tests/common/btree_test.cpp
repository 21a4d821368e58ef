#include "common/format/btree.hpp"

#include <random>

#include "tests/support/catch.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {

namespace {

/// Keys and values of all lengths, enough for a tree of several levels.
test::Values random_records(unsigned count, std::mt19937& random) {
    test::Values records;
    while (records.size() < count) {
        const std::string key = "x" + std::to_string(random()) + std::string(random() % 400, 'k');
        records[key] = Bytes(1 + random() % (random() % 20 == 0 ? 9000 : 40), 0xFF);
        records[key].back() = static_cast<std::uint8_t>(random());
    }
    return records;
}

Bytes written(const test::Values& records) {
    const test::Scratch scratch;
    test::write_records(scratch / "a.mdb", records);
    const std::string text = test::contents(scratch / "a.mdb");
    return {text.begin(), text.end()};
}

}  // namespace

TEST_CASE("the tree walk finds what liblmdb wrote") {
    std::mt19937 random(1);
    const test::Values records = random_records(GENERATE(0U, 1U, 30U, 3000U), random);
    const Bytes file = written(records);
    test::Values found;
    for (const auto& [key, value] : read_btree(Source(file), file.size())) {
        const ByteView bytes = slice(file, value.offset, value.length);
        found.emplace(key, Bytes(bytes.begin(), bytes.end()));
    }
    CHECK(found == records);
}

TEST_CASE("liblmdb finds the same records in a generated database") {
    const test::Scratch scratch;
    test::write_database(scratch / "a.mdb", {{{{3, 3}, 0}}, {{{4, 4}, 0}, 0b0111'1110U}});
    const MappedFile file(scratch / "a.mdb");
    test::Values found;
    for (const auto& [key, value] : read_btree(Source(file), file.bytes().size())) {
        const ByteView bytes = slice(file.bytes(), value.offset, value.length);
        found.emplace(key, Bytes(bytes.begin(), bytes.end()));
    }
    CHECK(found.size() == 4);
    CHECK((found == test::read_records(scratch / "a.mdb")));
}

TEST_CASE("whatever the pages say, the walk stays inside the file") {
    std::mt19937 random(2);
    Bytes file = written(random_records(150, random));
    unsigned refused = 0;
    for (unsigned trial = 0; trial < 20'000; ++trial) {
        const std::size_t at = random() % (file.size() / 4096) * 4096 +
                               (trial % 2 == 0 ? random() % 160 : random() % 4096);
        const std::uint8_t intact = std::exchange(
            file[at], static_cast<std::uint8_t>(trial % 3 == 0 ? random() % 20 : random()));
        try {
            for (const auto& [key, value] : read_btree(Source(file), file.size())) {
                if (value.offset + value.length > file.size()) FAIL(at);
            }
        } catch (const Error&) {
            ++refused;
        }
        file[at] = intact;
    }
    CHECK(refused > 100);
}

}  // namespace slidetb::core
