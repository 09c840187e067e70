// Generator: SIZE is the number of reserved squares, less those that the shape planted frees.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

Grid reserved_at_random(Random& random, long long size) {
    Grid board = filled_grid(8, 8, '.');
    for (const long long square : random.distinct(size, 0, 63)) board[square / 8][square % 8] = '*';
    return board;
}

void any_squares(Random& random, long long size) { print_grid(reserved_at_random(random, size)); }

// One placement stays free, so that a crowded board does not always give 0.
void planted(Random& random, long long size) {
    Grid board = reserved_at_random(random, size);
    const Integers columns{0, 4, 7, 5, 2, 6, 1, 3};
    for (int row = 0; row < 8; ++row) board[row][columns[row]] = '.';
    for (long long turns = random.integer(0, 3); turns > 0; --turns) {
        board = transposed(board);
        std::reverse(board.begin(), board.end());
    }
    print_grid(board);
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", any_squares}, {"planted", planted}});
}
