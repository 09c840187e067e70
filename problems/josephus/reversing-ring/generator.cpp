// Generator: "N K M" with K, M <= N <= SIZE.
#include "toolkit.hpp"

using namespace toolkit;

void any_game(Random& random, long long size) {
    const long long n = random.integer(1, size);
    print_line(n, random.integers(2, 1, n));
}

// A uniform M mostly reverses once or twice; this reverses every few departures.
void many_turns(Random& random, long long size) {
    const long long k = random.any_magnitude(1, size);
    print_line(size, k, random.integer(1, std::min(size, 4LL)));
}

// Every count laps the ring, so going backwards takes the index far below 0.
void long_step(Random& random, long long size) {
    print_line(size, size, random.integer(1, (size + 2) / 3));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_game}, {"many-turns", many_turns}, {"long-step", long_step}});
}
