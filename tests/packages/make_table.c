/* Writes the 2x5 table into the file that it is given. */

#include <slidetb/generator.h>

int main(int argc, char** argv) {
    const slidetb_puzzle puzzle = {2, 5, NULL};
    return argc != 2 || slidetb_generate(&puzzle, 1, argv[1], NULL, NULL);
}
