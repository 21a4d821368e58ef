/* The 8-puzzle in a terminal, with hints. It ships the 3x3 database, and links only the look-up
 * library.
 *
 *     slidetb-gen 3x3 -o game.mdb
 *     cc small_game.c $(pkg-config --cflags --libs slidetb-lookup) -o small_game
 *     ./small_game game.mdb LEVEL
 */

#include <slidetb/slidetb.h>
#include <stdio.h>
#include <stdlib.h>

enum { side = 3 };

static uint8_t cells[side * side];
static int blank;

static void draw(void) {
    for (int cell = 0; cell < side * side; ++cell) {
        printf("%s %c", cell % side == 0 ? "\n" : "", cell == blank ? '.' : '0' + cells[cell]);
    }
    puts("\n\nu, d, l or r moves the blank, h plays a hint, q quits");
}

/* Returns the number of moves made: 0 if the key is none, or leads off the board. */
static int play(char key) {
    const int row = blank / side + (key == 'd') - (key == 'u');
    const int column = blank % side + (key == 'r') - (key == 'l');
    const int from = row * side + column;
    if (row < 0 || row >= side || column < 0 || column >= side || from == blank) return 0;
    cells[blank] = cells[from];
    cells[from] = 0;
    blank = from;
    return 1;
}

int main(int argc, char** argv) {
    const char* path = argc > 1 ? argv[1] : "game.mdb";
    const slidetb_puzzle puzzle = {side, side, NULL};
    const uint64_t level = argc > 2 ? strtoull(argv[2], NULL, 10) : 1;
    const slidetb_distances distances = {19, 19};
    char solution[SLIDETB_MOVES_SIZE];
    slidetb_tablebase* tablebase = NULL;
    slidetb_error error;
    int moves = 0;

    slidetb_status status = slidetb_open(&path, 1, &tablebase, &error);
    if (status == SLIDETB_OK) {
        status = slidetb_random(tablebase, &puzzle, level, &distances, cells, &error);
    }
    while (cells[blank] != 0) ++blank;
    while (status == SLIDETB_OK) {
        status = slidetb_look_up(tablebase, &puzzle, cells, SLIDETB_METRIC_STM, solution,
                                 sizeof solution, &error);
        if (status != SLIDETB_OK) break;
        if (solution[0] == '\0') {
            printf("Solved in %d moves.\n", moves);
            break;
        }
        draw();
        int key = getchar();
        while (key == '\n') key = getchar();
        if (key == EOF || key == 'q') break;
        moves += play((char)(key == 'h' ? solution[0] : key));
    }
    slidetb_close(tablebase);

    if (status != SLIDETB_OK) puts(error.message);
    return (int)status;
}
