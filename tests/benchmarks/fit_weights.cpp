// Fits one set of the beam's Weights on seeded boards, and prints it as C++. See
// scripts/fit-weights.
//
// Each round moves every weight up or down at random, and solves one board with those weights and
// with the opposite changes. The weights then take a small step towards whichever did better
// (Spall's simultaneous perturbation). Widths are fixed, so the result depends only on the
// arguments.

#include <iomanip>
#include <iostream>
#include <random>

#include "common/puzzle/frame.hpp"
#include "query/search/fast/beam.hpp"
#include "slidetb/slidetb.hpp"

namespace slidetb::core {
namespace {

using Vector = std::array<float, sizeof(Weights) / sizeof(float)>;

/// From short trial fits, rounded.
Weights first_guess(unsigned side) {
    const auto size = static_cast<float>(side);
    return {.distance = {1.3F, 0.8F, 2.3F},
            .squared = {0.3F * size, 0.5F + 0.25F * size, 0.68F * size},
            .diagonal = {0.8F - 0.05F * size, -0.5F, -0.6F},
            .away = {-1.1F, -0.5F, -0.6F},
            .distant = {-0.5F, -0.1F, 0.08F * size - 0.4F},
            .remote = 0.15F,
            .aligned = 0.1F,
            .sideways = -0.15F,
            .blocking = -0.65F,
            .outside = 0.3F,
            .along = 0.8F,
            .conflict = 7 - 0.17F * size,
            .adjacent = {{{-0.1F, 1, -0.7F, -0.3F, -0.1F, 0.1F},
                          {0.9F, 0.1F, 0, -0.3F, 0.1F, 0.2F},
                          {-0.3F, -0.1F, -0.3F, -0.3F, -0.3F, 0.1F}}},
            .apart = 0.2F,
            .placed = 1 - 0.2F * size,
            .peeled = -6.5F,
            .first_home = 0.7F,
            .second_home = -0.5F,
            .first_blank = 0.55F,
            .second_blank = 0.45F,
            .blank_out = -0.2F,
            .crowding = 2.7F + 0.17F * size,
            .best_next = 0.7F};
}

/// How far to try each weight.
Vector reach(unsigned side) {
    const float squared = 0.04F * static_cast<float>(side);
    Weights steps{.distance = {0.3F, 0.3F, 0.3F},
                  .squared = {squared, squared, 1.5F * squared},
                  .diagonal = {0.25F, 0.2F, 0.2F},
                  .away = {0.4F, 0.4F, 0.4F},
                  .distant = {0.35F, 0.35F, 0.35F},
                  .remote = 0.2F,
                  .aligned = 0.15F,
                  .sideways = 0.1F,
                  .blocking = 0.4F,
                  .outside = 0.1F,
                  .inside = 0.1F,
                  .along = 0.4F,
                  .conflict = 0.6F,
                  .apart = 0.05F,
                  .placed = 0.5F,
                  .peeled = 1.5F,
                  .first_home = 0.3F,
                  .second_home = 0.25F,
                  .first_blank = 0.2F,
                  .second_blank = 0.15F,
                  .blank_out = 0.15F,
                  .crowding = 0.8F,
                  .best_next = 0.1F,
                  .all_next = 0.04F};
    for (auto& row : steps.adjacent) row.fill(0.2F);
    return std::bit_cast<Vector>(steps);
}

/// Over the Manhattan distance. A beam that gets stuck counts as long.
double length_of(const Board& board, const Vector& weights, std::size_t width) {
    const Score score(Frame{board.shape(), 0}.goal(), std::bit_cast<Weights>(weights), true);
    const unsigned manhattan = score.manhattan(board.tiles().data());
    const unsigned most = 4 * manhattan;
    const BeamResult result =
        beam_search({board, score, most, 1U << 30U, [&](const BeamLevel&) { return width; }});
    return (result.solved ? static_cast<double>(result.path.size()) : most) / manhattan;
}

void fit(Shape shape, std::size_t width, unsigned rounds) {
    Sampler sampler(Solver(Tablebase::from_bytes({}), {.goal = NamedGoal::first}),
                    {shape, shape.rows});
    std::mt19937 random(shape.rows);
    const Vector steps = reach(shape.rows);
    auto weights = std::bit_cast<Vector>(first_guess(shape.rows));
    constexpr double rate = 0.04;
    double spread = 0.1;
    for (unsigned round = 1; round <= rounds; ++round) {
        const Board board(sampler.next());
        const double left = 1 - static_cast<double>(round) / rounds;
        Vector change{};
        Vector up{};
        Vector down{};
        for (std::size_t i = 0; i < weights.size(); ++i) {
            change[i] = random() % 2 == 0 ? steps[i] : -steps[i];
            up[i] = weights[i] + change[i];
            down[i] = weights[i] - change[i];
        }
        const double gain = length_of(board, down, width) - length_of(board, up, width);
        spread += (std::abs(gain) - spread) / 100;
        const double pull = rate * left * std::clamp(gain / (spread + 1e-9), -2.0, 2.0);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            weights[i] += static_cast<float>(pull) * change[i];
        }
    }
    for (const float& weight : weights) {
        std::cout << (&weight == weights.data() ? "" : ", ") << std::fixed << std::setprecision(3)
                  << weight << 'F';
    }
}

}  // namespace
}  // namespace slidetb::core

int main(int argc, char** argv) try {
    if (argc != 4) throw std::invalid_argument("usage: SHAPE WIDTH ROUNDS");
    const auto number = [&](int i) { return static_cast<unsigned>(std::stoul(argv[i])); };
    slidetb::core::fit(slidetb::read_shape(argv[1]), number(2), number(3));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
