// For problems whose input is "n k" and an n by n grid over the first k capital letters. Include it
// after "toolkit.hpp".
//     return generate_lettered_square(argc, argv);  // generator.cpp
//     return validate_lettered_square(3000);        // validator.cpp
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <string_view>

#include "grids.hpp"

namespace toolkit {

// Each maker gives an n by n grid over some or all of these letters.
using SquareMaker = Grid (*)(Random&, long long n, std::string_view letters);

inline Grid random_square(Random& random, long long n, std::string_view letters) {
    return random_grid(random, n, n, letters);
}

// The last letter everywhere, and the others nowhere.
inline Grid uniform_square(Random&, long long n, std::string_view letters) {
    return filled_grid(n, n, letters.back());
}

// One letter, but for up to n cells: long runs, and rare letters that lie far apart.
inline Grid specked_square(Random& random, long long n, std::string_view letters) {
    Grid grid = filled_grid(n, n, random.pick(letters));
    for (long long i = 0; i < n; ++i) {
        const Integers cell = random.integers(2, 0, n - 1);
        grid[cell[0]][cell[1]] = random.pick(letters);
    }
    return grid;
}

// Up to 100 solid rectangles, each painted over the earlier ones.
inline Grid patched_square(Random& random, long long n, std::string_view letters) {
    Grid grid = filled_grid(n, n, random.pick(letters));
    for (long long i = 0; i < std::min(n, 100LL); ++i) {
        const auto [top, bottom] = random.range(n);
        const auto [left, right] = random.range(n);
        const char letter = random.pick(letters);
        for (long long r = top; r < bottom; ++r) {
            std::fill(grid[r].begin() + left, grid[r].begin() + right, letter);
        }
    }
    return grid;
}

// Outlines of squares over noise. Most are in one letter, so that they cross and form more frames.
inline Grid framed_square(Random& random, long long n, std::string_view letters) {
    Grid grid = random_square(random, n, letters);
    const char usual = random.pick(letters);
    for (long long i = 0; i < n; ++i) {
        const long long last = random.integer(0, n - 1);
        const long long top = random.integer(0, n - 1 - last);
        const long long left = random.integer(0, n - 1 - last);
        const char letter = random.one_in(std::max(n / 10, 3LL)) ? random.pick(letters) : usual;
        for (long long step = 0; step <= last; ++step) {
            grid[top][left + step] = grid[top + last][left + step] = letter;
            grid[top + step][left] = grid[top + step][left + last] = letter;
        }
    }
    return grid;
}

// Like generate, with n = SIZE. Shapes: one-letter, with k = 1; two-letters, random with k = 2; and
// random, uniform, specks, patches and frames, in which k is 2 to n + 1, but 26 from n = 25 on.
inline int generate_lettered_square(int argc, char** argv) {
    const auto shape = [](SquareMaker make, long long fixed_k = 0) {
        return [=](Random& random, long long n) {
            long long k = fixed_k;
            if (k == 0) k = n >= 25 ? 26 : random.integer(2, n + 1);
            print_line(n, k);
            print_grid(make(random, n, kUppercase.substr(0, k)));
        };
    };
    return generate(argc, argv,
                    {{"random", shape(random_square)},
                     {"one-letter", shape(uniform_square, 1)},
                     {"two-letters", shape(random_square, 2)},
                     {"uniform", shape(uniform_square)},
                     {"specks", shape(specked_square)},
                     {"patches", shape(patched_square)},
                     {"frames", shape(framed_square)}});
}

inline int validate_lettered_square(long long largest_n) {
    return validate([=](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, largest_n}, {"k", 1, 26}});
        read_grid(in, n, n, kUppercase.substr(0, k));
    });
}

}  // namespace toolkit
