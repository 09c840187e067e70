// Generator: SIZE is n. Cells are numbered row by row.
#include "toolkit.hpp"

using namespace toolkit;

// Drops each coin on one of the given cells.
void scatter(Random& random, long long n, const Integers& cells) {
    std::vector<Integers> rows(2, Integers(n));
    for (long long coin = 0; coin < 2 * n; ++coin) {
        const long long cell = random.pick(cells);
        ++rows[cell / n][cell % n];
    }
    print_line(n);
    for (const Integers& row : rows) print_line(row);
}

void anywhere(Random& random, long long n) { scatter(random, n, random.permutation(2 * n)); }

void piles(Random& random, long long n) {
    scatter(random, n, random.integers(n / 1000 + 3, 0, 2 * n - 1));
}

void corner(Random& random, long long n) {
    scatter(random, n, {random.pick(Integers{0, n - 1, n, 2 * n - 1})});
}

void one_row(Random& random, long long n) {
    scatter(random, n, random.permutation(n, n * random.integer(0, 1)));
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", anywhere}, {"piles", piles}, {"corner", corner}, {"one-row", one_row}});
}
