// The input is a list of edits to a small database, whose checksums are then made valid. Whatever
// the pages, the seal, the catalog and the blocks now say, the reader may only answer or throw.

#include "slidetb/slidetb.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {
namespace {

test::Values original(const std::filesystem::path& path) {
    const Frame patterned{{3, 3}, 0};
    const Frame coloured{{3, 3}, 0, Metric::mtm};
    test::write_database(path, {{{{4, 2}, 0}},
                                {{{3, 2}, 2}},
                                {patterned, 0b000'011'110U},
                                {patterned, 0b111'100'000U},
                                {patterned, 0b011'000'110U},
                                {patterned, 0b100'111'000U},
                                {{{3, 2}, 0, Metric::mtm}},
                                {coloured, FourColours{0b10'10'10'01'01'01'00'00'00}},
                                {{{3, 2}, 0}, GoalColours{{3, 2}, {0, 1, 2, 2, 3, 3}}}});
    test::Values records = test::read_records(path);
    // Long keys that nothing asks for make the tree three levels deep.
    for (char name = 'A'; name < 'z'; ++name) records[std::string(500, 'x') + name] = {1};
    return records;
}

Bytes edited(const std::filesystem::path& path, test::Values records, ByteReader edits) {
    const auto real_records = std::distance(records.begin(), records.upper_bound("catalog"));
    std::vector<std::pair<std::uint16_t, std::uint8_t>> to_seal;
    std::vector<std::pair<std::uint16_t, std::uint8_t>> to_pages;
    while (edits.rest().size() >= 4) {
        const auto choice = edits.take<std::uint8_t>();
        const auto offset = edits.take<std::uint16_t>();
        const auto value = edits.take<std::uint8_t>();
        Bytes& bytes = std::next(records.begin(), choice % real_records)->second;
        if (choice >= 240) {
            to_seal.emplace_back(offset, value);
        } else if (choice >= 220) {
            bytes.resize(1U + offset % 4096U, value);
        } else if (choice >= 110) {
            to_pages.emplace_back(offset, value);
        } else {
            bytes[offset % bytes.size()] = value;
        }
    }
    test::write_records(path, records);
    if (!to_seal.empty()) test::forge_seal(path, to_seal.back().first, to_seal.back().second);
    const std::string text = test::contents(path);
    Bytes file(text.begin(), text.end());
    if (to_pages.empty()) return file;

    // The ends of a page are where its header, its offsets and its first nodes are.
    file.resize(file.size() / 4096 * 4096);
    for (const auto& [place, value] : to_pages) {
        const std::size_t within = (place & 0x3FFU) < 256 ? place & 0xFFU : 3072 + (place & 0x3FFU);
        file[((place >> 10U) * std::size_t{4096} + within) % file.size()] = value;
    }
    return test::resealed(file);
}

void query(const Tablebase& tablebase, const TableInfo& table) try {
    for (const std::optional<MoveOrder> order : {std::optional(all_moves), {}}) {
        const Solver solver(tablebase, {.goal = table.goal,
                                        .method = Method::table,
                                        .metric = table.metric,
                                        .order = order,
                                        .time_limit = Seconds(0.005)});
        solver.hint(Sampler(solver, {table.goal.shape(), 1}).next());
    }
    // Forged patterns can keep a draw looking for as long as it is allowed to.
    tablebase.random(table.goal.rows, table.goal.columns, 1, Distances{3, 3},
                     {.goal = table.goal, .metric = table.metric, .time_limit = Seconds(0.05)});
} catch (const Error&) {
    // A refusal is an answer.
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const test::Scratch scratch;
    static const test::Values records = original(scratch / "original.mdb");
    // A copy of exactly this size, so that ASan sees a read past either end.
    const Bytes loose = edited(scratch / "edited.mdb", records, ByteReader({data, size}));
    const Bytes file(loose.begin(), loose.end());
    try {
        const Tablebase tablebase =
            Tablebase::from_bytes(std::array{std::as_bytes(std::span(file))});
        const std::vector<DatabaseInfo> databases = tablebase.info();
        for (const TableInfo& table : databases.front().tables) query(tablebase, table);
    } catch (const Error&) {
        // So is a refusal to open.
    }
    return 0;
}

}  // namespace slidetb::core
