// Generator: SIZE bounds n. There are three times as many tests, but at most 1000.
#include "toolkit.hpp"

using namespace toolkit;

auto tests_of(void (*print_test)(Random&, long long size)) {
    return [print_test](Random& random, long long size) {
        const long long t = std::min(3 * size, 1000LL);
        print_line(t);
        for (long long i = 0; i < t; ++i) print_test(random, size);
    };
}

// The points add up to at most n.
void plausible(Random& random, long long size) {
    const long long n = random.integer(1, size);
    const long long points = random.integer(0, n);
    const long long a = random.integer(0, points);
    print_line(n, a, points - a);
}

void any_score(Random& random, long long size) {
    const long long n = random.integer(1, size);
    print_line(n, random.integers(2, 0, n));
}

void no_draws(Random& random, long long n) {
    const long long a = random.integer(0, n);
    print_line(n, a, n - a);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", tests_of(plausible)},
                     {"any", tests_of(any_score)},
                     {"no-draws", tests_of(no_draws)}});
}
