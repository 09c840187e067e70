// Generator: SIZE bounds n and m. Above 5 it is reached: by both, but for the shapes wide and tall.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kMod = 1'000'000'007;

using Rows = std::vector<Integers>;

long long side(Random& random, long long size) { return size > 5 ? size : random.integer(1, size); }

Rows make_rows(Random& random, long long n, long long m, SequenceMaker make) {
    Rows rows(n);
    for (Integers& row : rows) row = make(random, m, 0, kMod - 1);
    return rows;
}

// Adds the right sides that a random solution gives.
void plant(Random& random, Rows& rows) {
    const Integers x = random_values(random, std::ssize(rows[0]), 0, kMod - 1);
    for (Integers& row : rows) {
        long long b = 0;
        for (std::size_t j = 0; j < x.size(); ++j) b = (b + row[j] * x[j]) % kMod;
        row.push_back(b);
    }
}

void print_system(Random& random, Rows rows) {
    random.shuffle(rows);
    print_line(rows.size(), rows[0].size() - 1);
    for (const Integers& row : rows) print_line(row);
}

template <SequenceMaker make>
void independent(Random& random, long long size) {
    const long long n = side(random, size);
    const long long m = side(random, size);
    print_system(random, make_rows(random, n, m + 1, make));
}

// About two coefficients to an equation: many swaps, and some rows and columns of zeros.
void sparse(Random& random, long long size) {
    const long long n = side(random, size);
    const long long m = side(random, size);
    Rows rows = make_rows(random, n, m, wide_values);
    for (Integers& row : rows) {
        for (long long& value : row) value *= random.one_in(m / 2 + 1);
    }
    plant(random, rows);
    print_system(random, rows);
}

// Some columns are multiples of the one before, and some rows are combinations of two others.
template <bool solvable>
void dependent(Random& random, long long size) {
    const long long n = side(random, size);
    const long long m = side(random, size);
    Rows rows = make_rows(random, n, m, wide_values);
    for (long long j = 1; j < m; ++j) {
        if (!random.one_in(5)) continue;
        const long long times = random.any_magnitude(0, kMod - 1);
        for (Integers& row : rows) row[j] = row[j - 1] * times % kMod;
    }
    for (long long i = std::max(1LL, n - 1 - n / 10); i < n; ++i) {
        const Integers from = random.integers(2, 0, i - 1);
        const Integers times = random.integers(2, 0, kMod - 1);
        for (long long j = 0; j < m; ++j) {
            rows[i][j] = (rows[from[0]][j] * times[0] + rows[from[1]][j] * times[1]) % kMod;
        }
    }
    plant(random, rows);
    if (!solvable) rows.back().back() = (rows.back().back() + 1) % kMod;
    print_system(random, rows);
}

template <bool wide>
void oblong(Random& random, long long size) {
    const long long shorter = random.integer(1, (size + 1) / 2);
    Rows rows = make_rows(random, wide ? shorter : size, wide ? size : shorter, random_values);
    plant(random, rows);
    print_system(random, rows);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", independent<random_values>},
                     {"extreme", independent<extreme_values>},
                     {"sparse", sparse},
                     {"dependent", dependent<true>},
                     {"contradiction", dependent<false>},
                     {"wide", oblong<true>},
                     {"tall", oblong<false>}});
}
