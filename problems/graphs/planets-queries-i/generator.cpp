// Generator: SIZE is n, and bounds q.
#include "toolkit.hpp"
#include "functional_graphs.hpp"
#include "graphs_from_one.hpp"
#include "queries.hpp"

using namespace toolkit;

constexpr long long kMostSteps = 1'000'000'000;

// A quarter of the journeys may end before they reach a cycle, and a quarter are the longest.
long long draw_steps(Random& random, long long n) {
    if (random.one_in(2)) return random.integer(0, kMostSteps);
    return random.one_in(2) ? random.any_magnitude(0, n) : kMostSteps - random.integer(0, 2);
}

int main(int argc, char** argv) {
    return generate_functions(argc, argv, [](Random& random, const Integers& next) {
        const long long n = std::ssize(next), q = count_for(random, n);
        print_line(n, q);
        print_line(from_one(next));
        for (const long long x : random.integers(q, 1, n)) print_line(x, draw_steps(random, n));
    });
}
