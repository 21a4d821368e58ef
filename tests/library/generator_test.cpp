#include <slidetb/generator.h>

#include <slidetb/generator.hpp>
#include <slidetb/slidetb.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/scratch.hpp"

namespace slidetb {

TEST_CASE("the generator library writes the same tables on any number of threads") {
    const test::Scratch scratch;
    std::vector<double> shares;
    const auto watch = [&](const GeneratorProgress& progress) {
        shares.push_back(progress.share);
        return false;
    };
    generate({{{2, 5}}, {{2, 2}, std::nullopt}}, scratch / "a.mdb", {.cancelled = watch});
    generate({{{2, 5}}, {{2, 2}, std::nullopt}}, scratch / "b.mdb", {.threads = 4});
    CHECK(test::contents(scratch / "a.mdb") == test::contents(scratch / "b.mdb"));
    CHECK((shares.size() > 55 && std::ranges::max(shares) == 1));
    // 2x5 has two hardest boards (OEIS A090036).
    CHECK(Tablebase({scratch / "b.mdb"}).info().at(0).tables.at(0).counts.at(55) == 2);
}

TEST_CASE("threads go on searching while the tables that they read spill into huge pages") {
    const test::Scratch scratch;
    generate({{{4, 4}}}, scratch / "a.mdb", {.threads = 2, .max_size = 2'000'000});
    REQUIRE(file_size(scratch / "a.mdb") > 1'000'000);
    const Tablebase built_in;
    std::vector<std::uint8_t> cells;
    for (Sampler sampler(Solver(built_in), {.shape = {4, 4}, .walk = 50}); cells.size() < 256;) {
        std::ranges::copy(sampler.next().cells, std::back_inserter(cells));
    }
    std::array<std::array<std::int16_t, 16>, 2> lengths{};
    Solver(Tablebase({scratch.path()}), {.threads = 4}).distances({{4, 4}, cells}, lengths[0]);
    Solver(built_in).distances({{4, 4}, cells}, lengths[1]);
    CHECK(lengths[0] == lengths[1]);
}

TEST_CASE("a cancelled job leaves the old file, and no other") {
    const test::Scratch scratch;
    const std::string path = (scratch / "a.mdb").string();
    slidetb_puzzle puzzle{2, 4, nullptr};
    REQUIRE(slidetb_generate(&puzzle, 1, path.c_str(), nullptr, nullptr) == SLIDETB_OK);
    CHECK(slidetb_verify(path.c_str(), nullptr, nullptr) == SLIDETB_OK);

    puzzle = {3, 3, nullptr};
    slidetb_generator_settings settings{};
    settings.size = sizeof settings;
    settings.cancelled = [](void*, const char*, double share) { return share > 0.5 ? 1 : 0; };
    CHECK(slidetb_generate(&puzzle, 1, path.c_str(), &settings, nullptr) == SLIDETB_GAVE_UP);
    CHECK(verify(path, {.threads = 3}) == 20'160);
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1);
}

}  // namespace slidetb
