// Generator: SIZE is n, but at least 2.
#include "toolkit.hpp"

using namespace toolkit;

using Cell = std::pair<long long, long long>;

// Draws cells until it has enough legal ones, or has tried for long enough.
auto shape(Cell (*draw)(Random&, long long n)) {
    return [draw](Random& random, long long size) {
        const long long n = std::max(size, 2LL);
        const long long wanted = n >= 1000 ? 1000 : random.integer(1, n);
        std::unordered_set<long long> seen{n + 1, n * n + n};
        std::vector<Cell> cells;
        for (long long tries = 0; tries < 20 * wanted && std::ssize(cells) < wanted; ++tries) {
            const Cell cell = draw(random, n);
            if (seen.insert(cell.first * n + cell.second).second) cells.push_back(cell);
        }
        if (cells.empty()) cells.emplace_back(1, 2);
        print_line(n, cells.size());
        for (const auto& [y, x] : cells) print_line(y, x);
    };
}

Cell anywhere(Random& random, long long n) {
    const long long y = random.integer(1, n);
    return {y, random.integer(1, n)};
}

// Near the diagonal, so that one path can visit almost all of them.
Cell in_band(Random& random, long long n) {
    const long long y = random.integer(1, n);
    return {y, std::clamp(y + random.integer(-3, 3), 1LL, n)};
}

// In the middle or last row or column: ties for the sort.
Cell on_lines(Random& random, long long n) {
    const long long line = random.one_in(2) ? n : n / 2;
    const long long place = random.integer(1, n);
    return random.one_in(2) ? Cell{line, place} : Cell{place, line};
}

// On one rising diagonal, which every path must cross. Enough of them close it.
Cell in_wall(Random& random, long long n) {
    const long long length = std::min(n, 500LL);
    const long long y = random.integer(1, length);
    return {y, length + 1 - y};
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", shape(anywhere)},
                     {"band", shape(in_band)},
                     {"lines", shape(on_lines)},
                     {"wall", shape(in_wall)}});
}
