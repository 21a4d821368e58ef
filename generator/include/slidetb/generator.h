/* The generator library's C interface. generator.hpp describes the calls. */
#ifndef SLIDETB_GENERATOR_H
#define SLIDETB_GENERATOR_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C */
#include "slidetb/common.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct slidetb_generator_settings {
    size_t size;
    unsigned threads; /* 0 for one; or SLIDETB_ALL_CORES */
    int force;        /* whether to replace stronger tables, or a file that is no database */
    int any_goal;     /* whether to write the tables for every goal of each shape */
    int (*cancelled)(void* context, const char* step, double share);
    void* context;
    uint64_t max_size; /* a budget in bytes, for all tables together; 0 for none */
    slidetb_metric metric;
} slidetb_generator_settings;

/* With a null path, into the user's data folder. Null settings are the defaults. */
SLIDETB_API slidetb_status slidetb_generate(const slidetb_puzzle* puzzles, size_t count,
                                            const char* path,
                                            const slidetb_generator_settings* settings,
                                            slidetb_error* error);

SLIDETB_API slidetb_status slidetb_verify(const char* path,
                                          const slidetb_generator_settings* settings,
                                          slidetb_error* error);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif
