/* slidetb's C interface: shortest solutions of sliding-tile puzzles.
 *
 * The caller owns every buffer. Nothing here prints, exits, handles signals, starts a thread or
 * keeps global state. Where a call takes an error, that may be null. */
#ifndef SLIDETB_SLIDETB_H
#define SLIDETB_SLIDETB_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* Room for any solution and its terminating zero. */
#define SLIDETB_MOVES_SIZE 1025

typedef enum slidetb_status {
    SLIDETB_OK = 0,
    SLIDETB_INVALID = 1,     /* not a board, a null pointer, or a request that no board meets */
    SLIDETB_UNSOLVABLE = 2,  /* no moves lead to the goal */
    SLIDETB_MISSING = 3,     /* no such file, or no table where one is needed */
    SLIDETB_DAMAGED = 4,     /* a database that fails its checks */
    SLIDETB_UNSUPPORTED = 5, /* a file of another kind, or of a later format */
    SLIDETB_GAVE_UP = 6,     /* out of time or memory, or cancelled */
    SLIDETB_NO_ROOM = 7      /* the caller's buffer is too small */
} slidetb_status;

/* Set when a call does not return SLIDETB_OK: the cause, and any file's name. */
typedef struct slidetb_error {
    char message[512];
} slidetb_error;

/* 2 to 16 rows and columns. Cells go row by row, and hold 0 for the blank and each tile once. */
typedef struct slidetb_puzzle {
    unsigned rows;
    unsigned columns;
    const uint8_t* goal; /* null for 1 2 3 ... with the blank last */
} slidetb_puzzle;

/* For a board that takes a search. Null limits are 60 seconds. */
typedef struct slidetb_limits {
    double seconds;                  /* 0 for none */
    int (*cancelled)(void* context); /* may be null; asked often, on the calling thread */
    void* context;
} slidetb_limits;

/* Numbers of moves from the goal, both ends included. */
typedef struct slidetb_distances {
    unsigned least;
    unsigned most;
} slidetb_distances;

/* Some open databases. Any number of threads may use one at once. */
typedef struct slidetb_tablebase slidetb_tablebase;

/* Each path is a database, or a folder of .mdb files. With none, it looks where the slidetb program
 * does. On failure, *tablebase is null. */
slidetb_status slidetb_open(const char* const* paths, size_t count, slidetb_tablebase** tablebase,
                            slidetb_error* error);

/* No other call may be using it. Null is allowed. */
void slidetb_close(slidetb_tablebase* tablebase);

/* SLIDETB_OK or SLIDETB_UNSOLVABLE, with no table and no search. */
slidetb_status slidetb_solvable(const slidetb_puzzle* puzzle, const uint8_t* cells,
                                slidetb_error* error);

/* A shortest solution, as a string of u, d, l and r for where the blank goes. */
slidetb_status slidetb_solve(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                             const uint8_t* cells, const slidetb_limits* limits, char* moves,
                             size_t size, slidetb_error* error);

/* Its length. */
slidetb_status slidetb_distance(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                                const uint8_t* cells, const slidetb_limits* limits,
                                unsigned* distance, slidetb_error* error);

/* Its first letter, or 0 if the board is the goal. */
slidetb_status slidetb_next_move(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                                 const uint8_t* cells, const slidetb_limits* limits, char* move,
                                 slidetb_error* error);

/* Fills rows * columns cells with a solvable board, drawn uniformly. One seed gives the same board
 * everywhere. Distances may be null, and otherwise need a move table. */
slidetb_status slidetb_random(const slidetb_tablebase* tablebase, const slidetb_puzzle* puzzle,
                              uint64_t seed, const slidetb_distances* distances, uint8_t* cells,
                              slidetb_error* error);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
