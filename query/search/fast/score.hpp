#pragma once

#include "common/system/compiler.hpp"
#include "query/search/fast/peeling.hpp"
#include "query/search/fast/surroundings.hpp"
#include "query/search/fast/weights.hpp"

namespace slidetb::core {

/// How far a board looks from a goal, for ranking boards that are equally far from the start. It is
/// no bound. Its terms are the Weights and the Surroundings, and a slide changes only a few of
/// them.
class Score {
public:
    /// A move of the blank from one cell.
    struct Slide {
        std::uint8_t from;  // the tile's cells
        std::uint8_t to;
        Move move;
        /// The cells of the Surroundings. Where the board ends, it has `to`, which holds no tile.
        std::array<std::uint8_t, Surroundings::window.size()> window;
        std::int16_t from_code;     // see Surroundings::code_of
        std::array<float, 3> wall;  // high where the board ends after it
    };

    /// How far the Peeling has come.
    struct Front {
        std::uint8_t placed;  // tiles in a row that are home
        std::uint8_t first;   // where the next two are
        std::uint8_t second;
        std::uint8_t blank;
    };

    /// The tiles of the goal's `spare` cells have no home: they may end anywhere.
    Score(const Board& goal, const Weights& weights, bool rows_first, const CellFlags& spare = {},
          const Surroundings& surroundings = Surroundings::built_in());

    const Weights& weights() const { return weights_; }
    unsigned tiles() const { return tiles_; }

    std::span<const Slide> slides(Cell blank) const {
        return {slides_[blank].list.data(), slides_[blank].count};
    }

    /// All but the last few of the tiles that are placed stay where they are.
    bool frozen(const Slide& slide, Front front) const {
        return turn_of_cell_[slide.from] + loose_tiles < front.placed;
    }

    /// Of a tile in the cell that has this code, as the blank sees it when it makes this move.
    Bearing bearing(Tile tile, Move move, std::ptrdiff_t cell_code) const {
        return surroundings_.bearing_by_code()[home_code_[code(move)][tile] - cell_code];
    }

    /// What the blank will have around it after a slide.
    Surroundings::View view(const Tile* cells, const Slide& slide) const {
        const Codes& homes = home_code_[code(slide.move)];
        const Bearing* by_home = surroundings_.bearing_by_code() - slide.from_code;
        Surroundings::View view;
        SLIDETB_UNROLL
        for (std::size_t i = 0; i < view.size(); ++i) {
            view[i] =
                (by_home +
                 homes[cells[slide.window[i]]])[-Surroundings::code_of(Surroundings::window[i])];
        }
        return view;
    }

    /// What a slide adds to the terms for tiles and for pairs of them.
    float change(const Tile* cells, const Slide& slide, const Surroundings::View& view) const {
        const Tile tile = cells[slide.from];
        const float* place = &place_[std::size_t{tile} * cells_];
        const float sum = place[slide.to] - place[slide.from] +
                          surroundings_.change(bearing(tile, slide.move, slide.from_code), view);
        const unsigned axis = vertical(slide.move) ? 0 : 1;
        const unsigned line = home_[tile][axis];
        if (point_[slide.to][axis] == line) {
            return sum + weights_.conflict * conflicts(cells, slide, slide.to);
        }
        if (point_[slide.from][axis] == line) {
            return sum - weights_.conflict * conflicts(cells, slide, slide.from);
        }
        return sum;
    }

    /// For the slides that could follow this one.
    float lookahead(const Tile* cells, const Slide& slide, const Surroundings::View& view) const {
        float best = wall;
        float all = 0;
        SLIDETB_UNROLL
        for (unsigned i = 0; i < 3; ++i) {
            const Cell next = slide.window[i + 1];
            const float* place = &place_[std::size_t{cells[next]} * cells_];
            const float change = place[slide.from] - place[next];
            best = std::min(best, change + slide.wall[i]);
            all += change;
        }
        return weights_.best_next * best + weights_.all_next * all + surroundings_.outlook(view);
    }

    Front front(const Tile* cells, Cell blank) const;

    Front after(Front before, const Tile* cells, const Slide& slide) const {
        const bool arrives = slide.from == before.first && turn_of_cell_[slide.to] == before.placed;
        if (arrives || turn_of_cell_[slide.from] < before.placed) {
            return moved(before, cells, slide);
        }
        return {before.placed, before.first == slide.from ? slide.to : before.first,
                before.second == slide.from ? slide.to : before.second, slide.from};
    }

    float of(Front front) const {
        const Turn& turn = turns_[front.placed];
        const float* from_first = distances(front.first);
        const float* from_second = distances(front.second);
        return turn.bonus + blank_cost_[front.blank] + weights_.first_home * from_first[turn.cell] +
               weights_.first_blank * from_first[front.blank] +
               (weights_.second_home * from_second[turn.next_cell] +
                weights_.second_blank * from_second[front.blank]);
    }

    unsigned manhattan(const Tile* cells) const;

private:
    /// A row and a column.
    using Point = std::array<std::uint8_t, 2>;

    using Codes = std::array<std::int16_t, Shape::max_cells>;

    static constexpr unsigned loose_tiles = 4;  // that a line's end may have to move again
    static constexpr float wall = 1000;

    struct Slides {
        std::array<Slide, 4> list;
        unsigned count;
    };

    struct Turn {
        std::uint8_t cell;
        std::uint8_t next_cell;
        float bonus;  // for all turns before it
    };

    void plan_slides();
    void plan_turns(const Peeling& peeling, const CellFlags& spare);
    void weigh_places(const Peeling& peeling);
    bool counts(Tile tile) const { return home_[tile][0] != Shape::max_side; }
    template <class TileAt, class CellOf>
    Front front_from(unsigned placed, Cell blank, TileAt tile_at, CellOf cell_of) const;
    Front moved(Front before, const Tile* cells, const Slide& slide) const;

    const float* distances(Cell from) const { return &distances_[std::size_t{from} * cells_]; }

    /// With the other tiles of its own line, if the tile that slides is in this cell of it.
    float conflicts(const Tile* cells, const Slide& slide, Cell at) const {
        const unsigned axis = vertical(slide.move) ? 0 : 1;
        const unsigned stride = axis == 0 ? 1 : shape_.columns;
        const unsigned own = point_[at][1 - axis];
        const Codes& codes = home_code_[code(slide.move)];
        const int home = codes[cells[slide.from]];
        const Tile* other = cells + at - std::size_t{own} * stride;
        int count = 0;
        for (unsigned i = 0; i < (axis == 0 ? shape_.columns : shape_.rows); ++i, other += stride) {
            // Codes of one line differ by 1 to 15.
            const int wrong_way = i < own ? codes[*other] - home : home - codes[*other];
            count += static_cast<unsigned>(wrong_way - 1) < 15 ? 1 : 0;
        }
        return static_cast<float>(count);
    }

    Board goal_;
    Shape shape_;
    unsigned cells_;
    unsigned tiles_ = 0;  // that count
    Weights weights_;
    const Surroundings& surroundings_;
    std::array<Point, Shape::max_cells> point_{};                // by cell
    std::array<float, Shape::max_cells> blank_cost_{};           // by cell
    std::array<std::uint8_t, Shape::max_cells> turn_of_cell_{};  // its place in the Peeling
    std::array<Point, Shape::max_cells> home_{};  // by tile; the blank's is in no line
    std::array<Codes, 4> home_code_{};            // by the blank's move, and tile
    std::vector<float> distances_;                // by two cells
    std::vector<Slides> slides_;                  // by the blank's cell
    std::vector<Turn> turns_;                     // by tiles placed
    std::vector<float> place_;                    // by tile and cell
};

}  // namespace slidetb::core
