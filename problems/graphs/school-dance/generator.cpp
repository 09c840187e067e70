// Generator: SIZE bounds n and m, and twice SIZE bounds k.
#include "toolkit.hpp"
#include "graphs_from_one.hpp"
#include "matchings.hpp"

using namespace toolkit;

// Pairs may repeat.
void random_pairs(Random& random, long long boys, long long girls, long long k) {
    print_line(boys, girls, k);
    for (const long long boy : random.integers(k, 1, boys))
        print_line(boy, random.integer(1, girls));
}

void balanced(Random& random, long long size) { random_pairs(random, size, size, 2 * size); }

void lopsided(Random& random, long long size) {
    Integers sides = {size, size / 2 + 1};
    random.shuffle(sides);
    random_pairs(random, sides[0], sides[1], 2 * size);
}

// These traps need the boys and the pairs in their order, so only the girls are renamed.
void print_trap(Random& random, long long size, const Edges& pairs) {
    const Integers girl = random.permutation(size, 1);
    print_line(size, size, pairs.size());
    for (const Edge& pair : pairs) print_line(pair.from + 1, girl[pair.to]);
}

void zigzags(Random& random, long long size) { print_trap(random, size, growing_zigzags(size)); }
void queued(Random& random, long long size) {
    print_trap(random, size, queued_paths(random, size));
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", balanced}, {"lopsided", lopsided}, {"zigzags", zigzags}, {"queued", queued}});
}
