// Generator: SIZE is n.
#include "toolkit.hpp"
#include "queries.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

void pairs(Random& random, long long size, long long highest_base) {
    print_line(size);
    for (long long i = 0; i < size; ++i) {
        const long long a = random.integer(0, highest_base);
        print_line(a, random.integer(0, value_bound(size, kHighest)));
    }
}

void any(Random& random, long long size) { pairs(random, size, value_bound(size, kHighest)); }

void large_base(Random& random, long long size) { pairs(random, size, kHighest); }

void extreme(Random& random, long long size) {
    print_line(size);
    for (long long i = 0; i < size; ++i) print_line(extreme_values(random, 2, 0, kHighest));
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any}, {"large-base", large_base}, {"extreme", extreme}});
}
