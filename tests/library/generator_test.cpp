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
