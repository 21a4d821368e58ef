/* slidetb's C interface: solutions of sliding-tile puzzles.
 *
 * The caller owns every buffer. Nothing here prints, exits or handles signals, or starts a thread
 * unless the settings ask for more. Text and paths are UTF-8. Errors and settings may be null.
 *
 * A struct that starts with `size` may grow in later releases. Set that to its sizeof, and the rest
 * to zero, which always means the default: slidetb_settings settings = {sizeof settings}; */
#ifndef SLIDETB_SLIDETB_H
#define SLIDETB_SLIDETB_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C */
#include "slidetb/common.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Room for a solution of 1,024 moves and its terminating zero. */
#define SLIDETB_MOVES_SIZE 1025

/* Numbers of moves from the goal, both ends included. */
typedef struct slidetb_distances {
    unsigned least;
    unsigned most;
} slidetb_distances;

/* ---- The look-up library has these calls, and no built-in tables. ---- */

/* Some open databases. Any number of threads may use one at once. */
typedef struct slidetb_tablebase slidetb_tablebase;

/* Each path is a database, or a folder of .mdb files. With none, it has the built-in tables, and
 * looks for more where the slidetb program does. On failure, *tablebase is null. */
SLIDETB_API slidetb_status slidetb_open(const char* const* paths, size_t count,
                                        slidetb_tablebase** tablebase, slidetb_error* error);

typedef struct slidetb_bytes {
    const void* data;
    size_t size;
} slidetb_bytes;

/* Databases that are in memory. They are not copied, so they must stay until slidetb_close. */
SLIDETB_API slidetb_status slidetb_open_bytes(const slidetb_bytes* databases, size_t count,
                                              slidetb_tablebase** tablebase, slidetb_error* error);

/* No other call may be using it. Null is allowed. */
SLIDETB_API void slidetb_close(slidetb_tablebase* tablebase);

/* SLIDETB_OK or SLIDETB_UNSOLVABLE, with no table and no search. */
SLIDETB_API slidetb_status slidetb_solvable(const slidetb_puzzle* puzzle, const uint8_t* cells,
                                            slidetb_error* error);

/* A shortest solution from a move table, as a string of u, d, l and r for where the blank goes.
 * SLIDETB_MISSING if there is no such table. */
SLIDETB_API slidetb_status slidetb_look_up(const slidetb_tablebase* tablebase,
                                           const slidetb_puzzle* puzzle, const uint8_t* cells,
                                           slidetb_metric metric, char* moves, size_t size,
                                           slidetb_error* error);

typedef struct slidetb_table {
    size_t size;
    const char* path;
    slidetb_puzzle puzzle; /* one of those that it serves */
    int is_move_table;     /* or else one that guides a search */
    uint64_t bytes;
    const uint64_t* counts; /* entries, by distance */
    size_t distances;
    slidetb_metric metric;
} slidetb_table;

/* Visits each table of each database. */
SLIDETB_API slidetb_status slidetb_info(const slidetb_tablebase* tablebase,
                                        void (*visit)(void* context, const slidetb_table* table),
                                        void* context, slidetb_error* error);

/* Visits the reason why each file that was met in a default folder, and could not be used, was
 * passed over. */
SLIDETB_API slidetb_status slidetb_warnings(const slidetb_tablebase* tablebase,
                                            void (*visit)(void* context, const char* warning),
                                            void* context, slidetb_error* error);

/* The Cantor rank of the cells, with the blank as the highest number, and back; up to 20 cells. */
SLIDETB_API slidetb_status slidetb_rank(const slidetb_puzzle* puzzle, const uint8_t* cells,
                                        uint64_t* rank, slidetb_error* error);
SLIDETB_API slidetb_status slidetb_unrank(const slidetb_puzzle* puzzle, uint64_t rank,
                                          uint8_t* cells, slidetb_error* error);

/* ---- Solving any board. settings.hpp and solver.hpp say more of each name. ---- */

typedef enum slidetb_method {
    SLIDETB_METHOD_AUTO,
    SLIDETB_METHOD_TABLE,
    SLIDETB_METHOD_BFS,
    SLIDETB_METHOD_BIDIRECTIONAL,
    SLIDETB_METHOD_ASTAR,
    SLIDETB_METHOD_IDASTAR,
    SLIDETB_METHOD_FAST,
    SLIDETB_METHOD_IDS,
    SLIDETB_METHOD_DFS,
    SLIDETB_METHOD_GREEDY
} slidetb_method;

typedef enum slidetb_heuristic {
    SLIDETB_HEURISTIC_CONFLICTS,
    SLIDETB_HEURISTIC_MANHATTAN,
    SLIDETB_HEURISTIC_MISPLACED
} slidetb_heuristic;

typedef enum slidetb_notation { SLIDETB_NOTATION_BLANK, SLIDETB_NOTATION_SLIDY } slidetb_notation;
typedef enum slidetb_accept { SLIDETB_ACCEPT_OPTIMAL, SLIDETB_ACCEPT_VALID } slidetb_accept;

/* Room for any solution of the fast method. */
#define SLIDETB_FAST_MOVES_SIZE 65536

#define SLIDETB_NO_TIME_LIMIT (-1.0)

typedef struct slidetb_settings {
    size_t size;
    slidetb_method method;
    slidetb_metric metric;
    slidetb_heuristic heuristic;
    slidetb_notation notation;
    slidetb_accept accept;
    const char* order; /* such as "dlru"; null for any shortest solution */
    double time_limit; /* seconds for each board; 0 for the default; or SLIDETB_NO_TIME_LIMIT */
    unsigned threads;  /* 0 for one; or SLIDETB_ALL_CORES */
    int (*cancelled)(void* context); /* with more threads, several may ask at once */
    void* context;
    /* If not null, in place of the puzzle's goal: a name such as "rows", or "1 2 3/? ? ?/? ? ?". */
    const char* goal;
    double weight;              /* for astar */
    const unsigned* max_length; /* null for any */
    unsigned part;              /* with that: search only this one, from 1, of so many parts */
    unsigned parts;
} slidetb_settings;

/* As slidetb_solvable, for the settings' goal. */
SLIDETB_API slidetb_status slidetb_reaches(const slidetb_puzzle* puzzle, const uint8_t* cells,
                                           const slidetb_settings* settings, slidetb_error* error);

/* As slidetb_look_up, but the board is searched if need be. */
SLIDETB_API slidetb_status slidetb_solve(const slidetb_tablebase* tablebase,
                                         const slidetb_puzzle* puzzle, const uint8_t* cells,
                                         const slidetb_settings* settings, char* moves, size_t size,
                                         slidetb_error* error);

/* Its length. */
SLIDETB_API slidetb_status slidetb_distance(const slidetb_tablebase* tablebase,
                                            const slidetb_puzzle* puzzle, const uint8_t* cells,
                                            const slidetb_settings* settings, unsigned* distance,
                                            slidetb_error* error);

/* Its first letter, or 0 if the board is the goal. */
SLIDETB_API slidetb_status slidetb_next_move(const slidetb_tablebase* tablebase,
                                             const slidetb_puzzle* puzzle, const uint8_t* cells,
                                             const slidetb_settings* settings, char* move,
                                             slidetb_error* error);

/* Fills rows * columns cells with a solvable board, drawn uniformly. One seed gives the same board
 * everywhere. Distances may be null. */
SLIDETB_API slidetb_status slidetb_random(const slidetb_tablebase* tablebase,
                                          const slidetb_puzzle* puzzle, uint64_t seed,
                                          const slidetb_distances* distances, uint8_t* cells,
                                          slidetb_error* error);

typedef struct slidetb_solution {
    size_t size;
    slidetb_status status;
    slidetb_method method; /* the one used */
    unsigned length;
    unsigned lower_bound; /* also if it gave up */
    uint64_t expanded;
    uint64_t generated;
    slidetb_remedy remedy; /* if it gave up */
    unsigned deepest;
    uint64_t frontier;
    double seconds;
} slidetb_solution;

/* As slidetb_solve. `solution` may be null; it is also filled for SLIDETB_GAVE_UP, _NONE and
 * _NO_ROOM. */
SLIDETB_API slidetb_status slidetb_search(const slidetb_tablebase* tablebase,
                                          const slidetb_puzzle* puzzle, const uint8_t* cells,
                                          const slidetb_settings* settings,
                                          slidetb_solution* solution, char* moves, size_t size,
                                          slidetb_error* error);

/* The same, never longer than `known`, which may be the buffer itself. The method must be fast. */
SLIDETB_API slidetb_status slidetb_improve(const slidetb_tablebase* tablebase,
                                           const slidetb_puzzle* puzzle, const uint8_t* cells,
                                           const char* known, const slidetb_settings* settings,
                                           slidetb_solution* solution, char* moves, size_t size,
                                           slidetb_error* error);

/* Visits every shortest solution, until `visit` returns nonzero. What any visit is given is valid
 * only during that call. */
SLIDETB_API slidetb_status slidetb_solve_all(const slidetb_tablebase* tablebase,
                                             const slidetb_puzzle* puzzle, const uint8_t* cells,
                                             const slidetb_settings* settings,
                                             int (*visit)(void* context, const char* moves),
                                             void* context, slidetb_error* error);

typedef struct slidetb_hinted_move {
    size_t size;
    const char* move;
    unsigned tile;
    unsigned left;
    int optimal;
} slidetb_hinted_move;

/* Visits each legal move, best first. */
SLIDETB_API slidetb_status slidetb_hint(
    const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle, const uint8_t* cells,
    const slidetb_settings* settings, void (*visit)(void* context, const slidetb_hinted_move* move),
    void* context, slidetb_error* error);

typedef enum slidetb_verdict {
    SLIDETB_VERDICT_OPTIMAL,
    SLIDETB_VERDICT_VALID,
    SLIDETB_VERDICT_SUBOPTIMAL,
    SLIDETB_VERDICT_ILLEGAL,
    SLIDETB_VERDICT_UNSOLVED
} slidetb_verdict;

/* Each number is -1 where it does not apply. */
typedef struct slidetb_grade {
    size_t size;
    slidetb_verdict verdict;
    int length;
    int shortest;
    int step;
    slidetb_remedy remedy; /* for moves in the other notation */
} slidetb_grade;

/* Grades moves, or the claim "unsolvable". It returns SLIDETB_OK whatever the verdict. */
SLIDETB_API slidetb_status slidetb_check(const slidetb_tablebase* tablebase,
                                         const slidetb_puzzle* puzzle, const uint8_t* cells,
                                         const char* answer, const slidetb_settings* settings,
                                         slidetb_grade* grade, slidetb_error* error);

/* Each number is -1, and `best` null, where it could not be proved in time. */
typedef struct slidetb_reviewed_move {
    size_t size;
    const char* move;
    unsigned tile;
    int left;
    int lost;
    const char* best; /* the moves that would have lost nothing, with spaces between */
} slidetb_reviewed_move;

/* Visits what each move lost. `shortest` may be null; it is -1 if that is not known. */
SLIDETB_API slidetb_status
slidetb_review(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
               const uint8_t* cells, const char* moves, const slidetb_settings* settings,
               int* shortest, void (*visit)(void* context, const slidetb_reviewed_move* move),
               void* context, slidetb_error* error);

/* ---- Many boards. `cells` holds `count` of them, one after another. ---- */

/* Visits each board's result in order, one at a time, on any of the call's threads. */
SLIDETB_API slidetb_status slidetb_batch_solve(
    const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle, const uint8_t* cells,
    size_t count, const slidetb_settings* settings,
    void (*visit)(void* context, size_t index, const slidetb_solution* solution, const char* moves),
    void* context, slidetb_error* error);

/* One length for each, or -1 if it has no solution. */
SLIDETB_API slidetb_status slidetb_batch_distances(const slidetb_tablebase* tablebase,
                                                   const slidetb_puzzle* puzzle,
                                                   const uint8_t* cells, size_t count,
                                                   const slidetb_settings* settings,
                                                   int16_t* lengths, slidetb_error* error);

/* Four flags for each, in udlr order: 1 if that move starts a shortest solution. */
SLIDETB_API slidetb_status slidetb_batch_best_moves(const slidetb_tablebase* tablebase,
                                                    const slidetb_puzzle* puzzle,
                                                    const uint8_t* cells, size_t count,
                                                    const slidetb_settings* settings,
                                                    uint8_t* flags, slidetb_error* error);

typedef struct slidetb_draw {
    size_t size;
    uint64_t seed;
    const slidetb_distances* distances; /* null for any */
    int farthest;                       /* instead of those: the greatest there is */
    const unsigned* walk;               /* or, if not null: so many random moves from the goal */
    int unique;
    int direct;
    int balanced;
} slidetb_draw;

SLIDETB_API slidetb_status slidetb_batch_random(const slidetb_tablebase* tablebase,
                                                const slidetb_puzzle* puzzle,
                                                const slidetb_draw* draw,
                                                const slidetb_settings* settings, uint8_t* cells,
                                                size_t count, slidetb_error* error);

/* Visits every solvable board with a shortest solution, until `visit` returns nonzero. Needs a move
 * table. */
SLIDETB_API slidetb_status slidetb_export(const slidetb_tablebase* tablebase,
                                          const slidetb_puzzle* puzzle,
                                          const slidetb_settings* settings,
                                          int (*visit)(void* context, const uint8_t* cells,
                                                       const char* moves),
                                          void* context, slidetb_error* error);

/* ---- Boards and moves as text ---- */

/* Makes some moves, in place. If they cannot be read or one is illegal, nothing changes. */
SLIDETB_API slidetb_status slidetb_apply(const slidetb_puzzle* puzzle, uint8_t* cells,
                                         const char* moves, slidetb_notation notation,
                                         slidetb_metric metric, slidetb_error* error);

/* Fills the cells with a board that meets a goal, which is a name, or cells as text. */
SLIDETB_API slidetb_status slidetb_read_goal(const char* text, unsigned rows, unsigned columns,
                                             uint8_t* cells, slidetb_error* error);

typedef enum slidetb_layout {
    SLIDETB_LAYOUT_AUTO,
    SLIDETB_LAYOUT_LINES,
    SLIDETB_LAYOUT_GRIDS,
    SLIDETB_LAYOUT_CSV,
    SLIDETB_LAYOUT_JSON
} slidetb_layout;

typedef struct slidetb_read_options {
    size_t size;
    unsigned rows; /* both 0 if the text shows the shape */
    unsigned columns;
    int pairs;
    const char* field; /* of a CSV or JSON record; may be null */
    slidetb_layout layout;
    int alike; /* whether boards may repeat numbers, though they have no goal of their own */
} slidetb_read_options;

typedef enum slidetb_record_kind {
    SLIDETB_RECORD_BOARD,
    SLIDETB_RECORD_INVALID, /* stands where a board should */
    SLIDETB_RECORD_FAULT,   /* of the whole text, such as a wrong count */
    SLIDETB_RECORD_NOTE     /* on how it was read */
} slidetb_record_kind;

typedef struct slidetb_record {
    size_t size;
    slidetb_record_kind kind;
    uint64_t line;
    slidetb_puzzle puzzle; /* with a goal only if the text gives all of its cells */
    const uint8_t* cells;
    const char* message;
    slidetb_remedy remedy;
    const char* goal; /* for the settings, if it gives one that asks for less; or null */
    const char* id;   /* a CSV or JSON record's field of that name, or null */
} slidetb_record;

/* Visits what a text holds. The options may be null. */
SLIDETB_API slidetb_status slidetb_read_boards(const char* text, size_t length,
                                               const slidetb_read_options* options,
                                               void (*visit)(void* context,
                                                             const slidetb_record* record),
                                               void* context, slidetb_error* error);

/* Visits a file's answer for each of `count` boards: by id if both have ids, and otherwise in
 * order. An id may be null. `moves` is null if there is no answer, and then `fault` says why. */
SLIDETB_API slidetb_status slidetb_read_answers(const char* text, size_t length,
                                                const char* const* ids, size_t count,
                                                void (*visit)(void* context, const char* moves,
                                                              const char* fault),
                                                void* context, slidetb_error* error);

/* "1 2 3/4 0 6/7 5 8". Four bytes for each cell are enough. */
SLIDETB_API slidetb_status slidetb_write_board(const slidetb_puzzle* puzzle, const uint8_t* cells,
                                               char* text, size_t size, slidetb_error* error);

typedef enum slidetb_form {
    SLIDETB_FORM_TILES,
    SLIDETB_FORM_SLIDY,
    SLIDETB_FORM_BOARDS,
    SLIDETB_FORM_STEPS
} slidetb_form;

/* A solution's letters in another form. */
SLIDETB_API slidetb_status slidetb_write_moves(const slidetb_puzzle* puzzle, const uint8_t* cells,
                                               const char* moves, slidetb_form form,
                                               slidetb_metric metric, char* text, size_t size,
                                               slidetb_error* error);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
