// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 100'000;

// A large input takes k from n / 2 to 3n / 4, where the table is largest.
void many_pieces(Random& random, long long n, SequenceMaker make) {
    print_line(n, n > 1000 ? random.integer(n / 2, 3 * n / 4) : random.integer(1, n));
    print_line(make(random, n, 1, kHighest));
}

void few_pieces(Random& random, long long n) {
    print_line(n, std::min(n, random.integer(3, 30)));
    print_line(random.integers(n, 1, kHighest));
}

// Nearly the largest answer, and an odd one, which no double holds.
void one_piece(Random&, long long n) {
    print_line(n, 1);
    print_line(Integers(n - 1, kHighest), kHighest - 1);
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, many_pieces, Shape{"few-pieces", few_pieces},
                              Shape{"one-piece", one_piece});
}
