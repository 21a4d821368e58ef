/* Solves a board from a database that is compiled into the program.
 *
 *     slidetb-gen 3x3 -o game.mdb
 *     xxd -i < game.mdb > game.inc
 *     cc embedded.c -I. -lslidetb -lzstd -lstdc++ -o embedded
 */

#include <slidetb/slidetb.h>
#include <stdio.h>

static const unsigned char database[] = {
#include "game.inc"
};

int main(void) {
    const slidetb_bytes bytes = {database, sizeof database};
    const slidetb_settings settings = {.size = sizeof settings, .method = SLIDETB_METHOD_TABLE};
    const slidetb_puzzle puzzle = {3, 3, NULL};
    const uint8_t cells[] = {2, 3, 4, 1, 5, 0, 7, 6, 8};
    char moves[SLIDETB_MOVES_SIZE];
    slidetb_tablebase* tablebase = NULL;
    slidetb_error error;

    slidetb_status status = slidetb_open_bytes(&bytes, 1, &tablebase, &error);
    if (status == SLIDETB_OK) {
        status =
            slidetb_search(tablebase, &puzzle, cells, &settings, NULL, moves, sizeof moves, &error);
    }
    slidetb_close(tablebase);

    puts(status == SLIDETB_OK ? moves : error.message);
    return (int)status;
}
