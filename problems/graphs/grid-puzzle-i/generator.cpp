// Generator: SIZE is n.
#include "toolkit.hpp"
#include "line_totals.hpp"

using namespace toolkit;

auto printing(LineTotals (*make)(Random&, long long)) {
    return [make](Random& random, long long n) { print_line_totals(make(random, n)); };
}

// The two sums differ by 1.
LineTotals off_by_one(Random& random, long long n) {
    LineTotals totals = loose_totals(random, n);
    long long& changed = totals.columns[random.integer(0, n - 1)];
    changed += changed == 0 || (changed < n && random.one_in(2)) ? 1 : -1;
    return totals;
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"loose", printing(loose_totals)},
                     {"nested", printing(nested_totals)},
                     {"overdrawn", printing(overdrawn_totals)},
                     {"off-by-one", printing(off_by_one)}});
}
