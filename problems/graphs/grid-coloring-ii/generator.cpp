// Generator: SIZE bounds n and m, and above 10 it is both.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

long long side(Random& random, long long size) {
    return size > 10 ? size : random.integer(size / 2 + 1, size);
}

char colour_except(Random& random, char one, char other) {
    while (true) {
        const char colour = static_cast<char>('A' + random.integer(0, 2));
        if (colour != one && colour != other) return colour;
    }
}

// Draws the new colours first, and then old ones that differ from them.
Grid planted(Random& random, long long n, long long m) {
    Grid grid = filled_grid(n, m, ' ');
    for (long long r = 0; r < n; ++r) {
        for (long long c = 0; c < m; ++c) {
            grid[r][c] =
                colour_except(random, r > 0 ? grid[r - 1][c] : ' ', c > 0 ? grid[r][c - 1] : ' ');
        }
    }
    for (std::string& row : grid) {
        for (char& tile : row) tile = colour_except(random, tile, tile);
    }
    return grid;
}

// The last six tiles cannot be repainted, if the floor has room for them.
Grid spoiled(Random& random, long long n, long long m) {
    Grid grid = planted(random, n, m);
    if (n >= 2 && m >= 3) {
        grid[n - 2].replace(m - 3, 3, "BCA");
        grid[n - 1].replace(m - 3, 3, "ACB");
    }
    return grid;
}

Grid any(Random& random, long long n, long long m) { return random_grid(random, n, m, "ABC"); }

// The most clauses, and one choice decides every tile.
Grid uniform(Random& random, long long n, long long m) {
    return filled_grid(n, m, colour_except(random, ' ', ' '));
}

auto printing(Grid (*make)(Random&, long long, long long)) {
    return [make](Random& random, long long size) {
        const long long n = side(random, size);
        const long long m = side(random, size);
        print_line(n, m);
        print_grid(make(random, n, m));
    };
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"planted", printing(planted)},
                     {"spoiled", printing(spoiled)},
                     {"random", printing(any)},
                     {"uniform", printing(uniform)}});
}
