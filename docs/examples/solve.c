/* Solves a board through the C interface.
 *
 *     cc solve.c $(pkg-config --cflags --libs slidetb) -o solve
 *     ./solve "$(pkg-config --variable=tablesdir slidetb)"
 */

#include <slidetb/slidetb.h>
#include <stdio.h>

int main(int argc, char** argv) {
    const slidetb_puzzle puzzle = {3, 3, NULL};
    const uint8_t cells[] = {2, 3, 4, 1, 5, 0, 7, 6, 8};
    char moves[SLIDETB_MOVES_SIZE];
    slidetb_tablebase* tablebase = NULL;
    slidetb_error error;

    slidetb_status status =
        slidetb_open((const char* const*)argv + 1, (size_t)argc - 1, &tablebase, &error);
    if (status == SLIDETB_OK) {
        status = slidetb_solve(tablebase, &puzzle, cells, NULL, moves, sizeof moves, &error);
    }
    slidetb_close(tablebase);

    puts(status == SLIDETB_OK ? moves : error.message);
    return (int)status;
}
