// Generator: n is SIZE, and the amounts come in random order.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kMostMoves = 100;

// The amount 1 and up to `others` more, of the form 1 + step * i and at most longest.
void print_game(Random& random, long long n, long long others, long long longest, long long step) {
    const long long choices = (std::min(n, longest) - 1) / step;
    Integers moves = random.distinct(std::min(others, choices), 1, choices);
    moves.push_back(0);
    for (long long& move : moves) move = 1 + step * move;
    random.shuffle(moves);
    print_line(n, moves.size());
    print_line(moves);
}

void any_moves(Random& random, long long size) {
    print_game(random, size, std::min(size / 4 + 1, kMostMoves - 1), size, 1);
}

// A few short moves, whose outcomes fall into a period that is hard to guess.
void short_moves(Random& random, long long size) {
    print_game(random, size, random.integer(0, 6), 30, 1);
}

// Every even heap is lost, so half of all heaps need every move tried.
void odd_moves(Random& random, long long size) {
    print_game(random, size, kMostMoves - 1, 20'000, 2);
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", any_moves}, {"short-moves", short_moves}, {"odd-moves", odd_moves}});
}
