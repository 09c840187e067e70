// Generator: SIZE is n.
#include "toolkit.hpp"

using namespace toolkit;

void print_range(Random& random, long long n, long long low, long long high) {
    const auto [first, last] = random.range(high - low + 1);
    print_line(n, low + first, low + last - 1);
}

void any_range(Random& random, long long n) { print_range(random, n, 1, 6 * n); }

// Near the mean, where the probabilities do not round to 0 or 1.
void likely(Random& random, long long n) {
    const long long spread = std::min(2 * n, 30LL);
    print_range(random, n, 7 * n / 2 - spread, 7 * n / 2 + spread);
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", any_range}, {"likely", likely}});
}
