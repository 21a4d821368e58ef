// The input is a list of edits to a small database, whose checksums are then made valid. Whatever
// the seal, the catalog and the blocks now say, the reader may only answer or throw an Error.

#include "query/sampler.hpp"
#include "tests/support/databases.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb::core {
namespace {

test::Records original(const std::filesystem::path& path) {
    const Frame patterned{{3, 3}, 0};
    test::write_database(
        path,
        {{{{4, 2}, 0}}, {{{3, 2}, 2}}, {patterned, 0b000'011'110}, {patterned, 0b111'100'000}});
    return test::read_records(path);
}

void write_edited(const std::filesystem::path& path, test::Records records, ByteReader edits) {
    std::vector<std::pair<std::uint16_t, std::uint8_t>> to_seal;
    while (edits.rest().size() >= 4) {
        const auto choice = edits.take<std::uint8_t>();
        const auto offset = edits.take<std::uint16_t>();
        const auto value = edits.take<std::uint8_t>();
        Bytes& bytes = std::next(records.begin(), choice % std::ssize(records))->second;
        if (choice >= 240) {
            to_seal.emplace_back(offset, value);
        } else if (choice >= 220) {
            bytes.resize(1U + offset % 4096U, value);
        } else {
            bytes[offset % bytes.size()] = value;
        }
    }
    test::write_records(path, records);
    if (!to_seal.empty()) test::forge_seal(path, to_seal.back().first, to_seal.back().second);
}

void query(Engine& engine, const Database& database, const TableHeader& table) try {
    database.stored_size(table);
    const Solver solver(engine, table.frame.goal());
    Sampler sampler(solver, 1);
    Solution solution;
    for (const std::optional<MoveOrder> order : {std::optional(all_moves), {}}) {
        solver.solve(sampler.any().tiles(), {Method::table, order, {Seconds(0.005), {}}}, solution);
    }
    if (solver.walks() && solver.move_table().rare(1)) solver.move_table().rare_entry(1, 0);
} catch (const Error&) {
    // A refusal is an answer.
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const test::Scratch scratch;
    static const test::Records records = original(scratch / "original.mdb");
    write_edited(scratch / "edited.mdb", records, ByteReader({data, size}));
    try {
        Engine engine({scratch / "edited.mdb"}, 1);
        const Database& database = *engine.shelf.databases().front();
        for (const TableHeader& table : database.tables()) query(engine, database, table);
    } catch (const Error&) {
        // So is a refusal to open.
    }
    return 0;
}

}  // namespace slidetb::core
