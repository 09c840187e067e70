// Generator: SIZE bounds the number of questions and, but for the extreme shape, the amounts.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

Integers uniform(Random& random, long long size) { return random.integers(3, 1, size); }

// The capacities share a factor. x is a multiple of it that fits in A, or is one more than that.
Integers common_factor(Random& random, long long size) {
    const long long factor = random.any_magnitude(1, size);
    const long long a = random.integer(1, size / factor);
    const long long b = random.integer(1, size / factor);
    const long long x = factor * random.integer(1, a);
    return {factor * a, factor * b, std::min(size, x + random.one_in(3))};
}

Integers extreme(Random& random, long long) { return extreme_values(random, 3, 1, 1'000'000'000); }

template <Integers (*question)(Random&, long long)>
void questions(Random& random, long long size) {
    const long long n = std::min(size, 1000LL);
    print_line(n);
    for (long long i = 0; i < n; ++i) print_line(question(random, size));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", questions<uniform>},
                     {"common-factor", questions<common_factor>},
                     {"extreme", questions<extreme>}});
}
