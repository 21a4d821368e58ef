/* What the C interfaces of all of slidetb's libraries have in common. */

#ifndef SLIDETB_COMMON_H
#define SLIDETB_COMMON_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C */

#include <stddef.h>
#include <stdint.h>

#include "slidetb/export.h"

typedef enum slidetb_status {
    SLIDETB_OK = 0,
    SLIDETB_INVALID = 1,     /* not a board, a null pointer, or a request that no board meets */
    SLIDETB_UNSOLVABLE = 2,  /* no moves lead to the goal */
    SLIDETB_MISSING = 3,     /* no such file, or no table where one is needed */
    SLIDETB_DAMAGED = 4,     /* a database that fails its checks */
    SLIDETB_UNSUPPORTED = 5, /* a file of another kind, or of a later format */
    SLIDETB_GAVE_UP = 6,     /* out of time, memory or file handles, or cancelled */
    SLIDETB_NO_ROOM = 7,     /* the caller's buffer is too small */
    SLIDETB_UNWRITABLE = 8,  /* a failed write */
    SLIDETB_NONE = 9         /* no solution is within the settings' max_length */
} slidetb_status;

/* What the caller could do about a refusal. error.hpp describes each. */
typedef enum slidetb_remedy {
    SLIDETB_REMEDY_NONE,
    SLIDETB_REMEDY_GIVE_SIZE,
    SLIDETB_REMEDY_GIVE_FIELD,
    SLIDETB_REMEDY_MARK_BLANK,
    SLIDETB_REMEDY_GENERATE_TABLE,
    SLIDETB_REMEDY_USE_IDASTAR,
    SLIDETB_REMEDY_OTHER_NOTATION,
    SLIDETB_REMEDY_NAME_FILE,
    SLIDETB_REMEDY_FORCE,
    SLIDETB_REMEDY_GENERATE_LARGE_TABLE,
    SLIDETB_REMEDY_GIVE_LAYOUT,
    SLIDETB_REMEDY_USE_PAIRS,
    SLIDETB_REMEDY_DRAW_DIRECTLY
} slidetb_remedy;

/* Set when a call does not return SLIDETB_OK. */
typedef struct slidetb_error {
    char message[512]; /* the cause, and any file's name */
    slidetb_remedy remedy;
    unsigned lower_bound; /* if a search gave up: no solution of its board is shorter */
} slidetb_error;

/* 2 to 16 rows and columns. Cells go row by row, and hold 0 for the blank and each tile once;
 * or, where tiles are alike, the same repeats as the goal. */
typedef struct slidetb_puzzle {
    unsigned rows;
    unsigned columns;
    const uint8_t* goal; /* null for 1 2 3 ... with the blank last */
} slidetb_puzzle;

typedef enum slidetb_metric { SLIDETB_METRIC_STM, SLIDETB_METRIC_MTM } slidetb_metric;

/* For a number of threads. */
#define SLIDETB_ALL_CORES (~0U)

/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
