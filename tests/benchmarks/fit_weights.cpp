// Improves the beam's Weights and Surroundings on seeded random boards. See scripts/fit-weights.
//
// Each round moves every Weight up or down at random, and solves one board of each shape with those
// weights and with the opposite changes. The weights then take a small step towards whichever did
// better (Spall's simultaneous perturbation). The Surroundings are far too many for that, and learn
// from the Ranking in the same solves. The Weights must not: they would drift towards placing each
// tile at once, whatever that costs later.

#include <fstream>
#include <iomanip>
#include <iostream>

#include "common/puzzle/frame.hpp"
#include "common/workers/workers.hpp"
#include "slidetb/slidetb.hpp"
#include "tests/benchmarks/ranking_watch.hpp"

namespace slidetb::core {
namespace {

using Vector = std::array<float, sizeof(Weights) / sizeof(float)>;

/// How far to try each weight.
Vector reach(unsigned side) {
    const float squared = 0.04F * static_cast<float>(side);
    const Weights steps{.distance = {0.3F, 0.3F, 0.3F},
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
    return std::bit_cast<Vector>(steps);
}

/// One set of Weights, and the boards that it is fitted on.
class Trials {
public:
    Trials(unsigned most_cells, Shape shape, std::size_t width, unsigned seed)
        : most_cells_(most_cells),
          shape_(shape),
          width_(width),
          sampler_(Solver(Tablebase::from_bytes({}), {.goal = NamedGoal::first}), {shape, seed}),
          random_(seed),
          weights_(std::bit_cast<Vector>(weights_for(shape))) {}

    /// Adds what the solves have to teach the ranking. The step is from 0 to 1.
    void play_round(const Ranking& ranking, Workers& workers, float step,
                    std::vector<Ranking::Contest>& contests) {
        const Surroundings surroundings(ranking.fitted());
        const Board board(sampler_.next());
        Vector change = reach(shape_.rows);
        for (float& each : change) each *= random_() % 2 == 0 ? 1.0F : -1.0F;
        const CellFlags spare = random_() % 5 == 0 ? some_spare_cells() : CellFlags();
        std::array<Solve, 2> solves;
        workers.for_each(2, [&](std::size_t i) {
            solves[i] =
                solve(board, spare, moved(change, i == 0 ? 0.8F : -0.8F), ranking, surroundings);
        });
        for (Solve& each : solves) std::ranges::move(each.contests, std::back_inserter(contests));
        if (spare.any()) return;  // those lengths vary too much to steer the Weights
        const float gain = solves[1].length - solves[0].length;
        spread_ += (std::abs(gain) - spread_) / 100;
        weights_ = moved(change, rate * step * std::clamp(gain / spread_, -2.0F, 2.0F));
    }

    void print(std::ostream& out) const {
        out << "Fitted{" << most_cells_ << ", {" << std::fixed << std::setprecision(3);
        for (std::size_t i = 0; i < weights_.size(); ++i) {
            out << (i % 11 == 0 ? "\n    " : " ") << weights_[i] << "F,";
        }
        out << "}},\n";
    }

private:
    static constexpr float rate = 0.04F;

    struct Solve {
        float length = 0;  // over the Manhattan distance
        std::vector<Ranking::Contest> contests;
    };

    /// At least half of them, from the goal's blank on.
    CellFlags some_spare_cells() {
        const unsigned half = shape_.cells() / 2;
        CellFlags spare;
        for (auto cell = half + random_() % (half - 2); cell > 0; --cell) spare.set(cell);
        return spare;
    }

    Vector moved(const Vector& change, float times) const {
        Vector weights = weights_;
        for (std::size_t i = 0; i < weights.size(); ++i) weights[i] += times * change[i];
        return weights;
    }

    Solve solve(const Board& board, const CellFlags& spare, const Vector& weights,
                const Ranking& ranking, const Surroundings& surroundings) const {
        const Score score(Frame{shape_, 0}.goal(), std::bit_cast<Weights>(weights), true, spare,
                          surroundings);
        const unsigned manhattan = score.manhattan(board.tiles().data());
        const unsigned stuck = spare.any() ? 12 : 4;
        Ranking::Watch watch(ranking, score, shape_);
        const auto pace = [&](const BeamLevel& level) {
            watch.see(level);
            return width_;
        };
        const BeamResult result = beam_search({board, score, stuck * manhattan, 1U << 30U, pace});
        if (!result.solved) return {static_cast<float>(stuck), {}};
        return {static_cast<float>(result.path.size()) / static_cast<float>(manhattan),
                watch.contests(board, result.path)};
    }

    unsigned most_cells_;
    Shape shape_;
    std::size_t width_;
    Sampler sampler_;
    std::mt19937 random_;
    Vector weights_;
    float spread_ = 0.04F;  // of the gains
};

void fit(unsigned rounds, unsigned seed, const char* weights_file, const char* surroundings_file) {
    std::array sets{Trials(0, {13, 2}, 600, seed), Trials(30, {5, 5}, 1500, seed),
                    Trials(72, {7, 7}, 3000, seed), Trials(150, {10, 10}, 1200, seed),
                    Trials(256, {16, 16}, 500, seed)};
    Ranking ranking;
    Workers workers(0);
    std::mt19937 random(seed);
    for (unsigned round = 0; round < rounds; ++round) {
        const float step = 1 - static_cast<float>(round) / static_cast<float>(rounds);
        std::vector<Ranking::Contest> contests;
        for (Trials& set : sets) set.play_round(ranking, workers, step, contests);
        std::ranges::shuffle(contests, random);
        for (const Ranking::Contest& contest : contests) ranking.learn(contest, step);
    }
    std::ofstream weights(weights_file);
    weights.exceptions(std::ios::failbit | std::ios::badbit);
    weights << "// Written by scripts/fit-weights.\n";
    for (const Trials& set : sets) set.print(weights);
    weights.close();
    std::ofstream surroundings(surroundings_file, std::ios::binary);
    surroundings.exceptions(std::ios::failbit | std::ios::badbit);
    const auto bytes = std::bit_cast<std::array<char, sizeof(ranking.fitted())>>(ranking.fitted());
    surroundings.write(bytes.data(), bytes.size());
    surroundings.close();
}

}  // namespace
}  // namespace slidetb::core

int main(int argc, char** argv) try {
    if (argc != 5) throw std::invalid_argument("usage: ROUNDS SEED WEIGHTS_FILE SURROUNDINGS_FILE");
    const auto number = [&](int i) { return static_cast<unsigned>(std::stoul(argv[i])); };
    slidetb::core::fit(number(1), number(2), argv[3], argv[4]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
