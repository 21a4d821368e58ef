/* Opens with no path, and needs a move table for the shape that it is given. */

#include <slidetb/slidetb.h>
#include <stdio.h>

int main(int argc, char** argv) {
    if (argc != 3) return 1;
    const slidetb_puzzle puzzle = {(unsigned)(*argv[1] - '0'), (unsigned)(*argv[2] - '0'), NULL};
    const slidetb_settings settings = {.size = sizeof settings, .method = SLIDETB_METHOD_TABLE};
    const slidetb_distances distances = {19, 19};
    uint8_t cells[81];
    char moves[SLIDETB_MOVES_SIZE];
    slidetb_tablebase* tablebase = NULL;
    const int failed =
        slidetb_open(NULL, 0, &tablebase, NULL) ||
        slidetb_random(tablebase, &puzzle, 1, &distances, cells, NULL) ||
        slidetb_search(tablebase, &puzzle, cells, &settings, NULL, moves, sizeof moves, NULL);
    slidetb_close(tablebase);
    return failed || puts(moves) < 0;
}
