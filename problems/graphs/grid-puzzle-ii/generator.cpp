// Generator: SIZE is n.
#include "toolkit.hpp"
#include "line_totals.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kMostCoins = 1000;

auto with_coins(LineTotals (*make_totals)(Random&, long long), SequenceMaker make_row) {
    return [=](Random& random, long long n) {
        print_line_totals(make_totals(random, n));
        for (long long r = 0; r < n; ++r) print_line(make_row(random, n, 0, kMostCoins));
    };
}

// Every row prefers the same columns, so that augmenting paths undo many earlier choices.
void products(Random& random, long long n) {
    print_line_totals(loose_totals(random, n));
    for (long long r = 1; r <= n; ++r) {
        Integers row;
        for (long long c = 1; c <= n; ++c) row.push_back(kMostCoins * r * c / (n * n));
        print_line(row);
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"loose", with_coins(loose_totals, wide_values)},
                     {"products", products},
                     {"extreme", with_coins(loose_totals, extreme_values)},
                     {"nested", with_coins(nested_totals, wide_values)},
                     {"overdrawn", with_coins(overdrawn_totals, wide_values)}});
}
