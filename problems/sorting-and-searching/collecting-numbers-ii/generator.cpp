// Generator: SIZE bounds n and m.
#include "toolkit.hpp"
#include "queries.hpp"
#include "sequences.hpp"

using namespace toolkit;

void any_swaps(Random& random, long long size, SequenceMaker make) {
    const long long n = count_for(random, size);
    print_line(n, size);
    print_line(make(random, n, 1, n));
    for (long long i = 0; i < size; ++i) print_line(random.integers(2, 1, n));
}

// The swapped values differ by at most 2, so their pairs overlap or coincide.
void close_values(Random& random, long long size) {
    Integers position = random.permutation(size, 1);
    Integers values(size);
    for (long long v = 0; v < size; ++v) values[position[v] - 1] = v + 1;
    print_line(size, size);
    print_line(values);
    for (long long i = 0; i < size; ++i) {
        const long long u = random.integer(0, size - 1);
        const long long v = std::clamp(u + random.integer(-2, 2), 0LL, size - 1);
        print_line(position[u], position[v]);
        std::swap(position[u], position[v]);
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_maker(any_swaps, distinct_values)},
                     {"reversed", with_maker(any_swaps, reversed_values)},
                     {"close-values", close_values}});
}
