// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

auto independent(SequenceMaker make) {
    return [make](Random& random, long long n) {
        print_line(n);
        for (long long i = 0; i < n; ++i) print_line(make(random, n, 1, 1000));
    };
}

// All employees rank the tasks nearly alike, so each newcomer displaces many. With sums instead of
// products, only the noise tells the assignments apart.
auto ranked(bool multiply) {
    return [multiply](Random& random, long long n) {
        print_line(n);
        const Integers difficulty = random.permutation(n, 1);
        for (const long long wage : random.permutation(n, 1)) {
            Integers costs = random.integers(n, 1, multiply ? 2 : 100);
            for (long long j = 0; j < n; ++j) {
                costs[j] += multiply ? 998 * wage * difficulty[j] / (n * n)
                                     : 450 * (wage + difficulty[j]) / n;
            }
            print_line(costs);
        }
    };
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", independent(random_values)},
                     {"ties", independent(high_values)},
                     {"extreme", independent(extreme_values)},
                     {"products", ranked(true)},
                     {"additive", ranked(false)}});
}
