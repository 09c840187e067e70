// Generator: "N cap", a start that the contestant can win and the judge's largest losing move.
// SIZE bounds both, except that N is at least 2.
#include "toolkit.hpp"

using namespace toolkit;

// The largest start up to bound from which the mover wins; there is none below 2.
long long winnable(long long bound) { return std::max(2LL, bound % 4 == 1 ? bound - 1 : bound); }

void any_game(Random& random, long long size) {
    const long long n = winnable(random.integer(1, size));
    print_line(n, random.any_magnitude(1, size));
}

// The judge takes at most 3, so the game can last for N / 4 exchanges.
void long_game(Random&, long long size) { print_line(winnable(size), std::min(size, 3LL)); }

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", any_game}, {"long", long_game}});
}
