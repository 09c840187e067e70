// For inputs made of "n q", a square grid of '.' and '*' with n <= 1000, and q <= 200,000 queries.
// Include it after "toolkit.hpp". A question is a rectangle "y1 x1 y2 x2", counted from 1. Where
// cells can be toggled, the lines are "1 y x" and "2 y1 x1 y2 x2".
#pragma once

#include "toolkit.hpp"

#include <algorithm>
#include <iostream>
#include <string_view>

#include "array_queries.hpp"
#include "grids.hpp"

namespace toolkit {

enum class GridQueries { fixed, toggled };

// SIZE bounds n and q. The cells are drawn from `alphabet`, and the last query asks.
inline void print_grid_queries(Random& random, long long size, GridQueries queries,
                               std::string_view alphabet, RangePicker pick) {
    const long long n = count_near(random, std::min(size, 1000LL));
    const long long q = count_near(random, size);
    print_line(n, q);
    print_grid(random_grid(random, n, n, alphabet));
    Integers cell{1, 1};
    for (long long left = q; left > 0; --left) {
        if (queries == GridQueries::toggled && left > 1 && random.one_in(2)) {
            if (!random.one_in(4)) cell = random.integers(2, 1, n);  // otherwise it toggles back
            print_line(1, cell);
            continue;
        }
        const auto [top, bottom] = pick(random, n);
        const auto [first, last] = pick(random, n);
        if (queries == GridQueries::toggled) std::cout << "2 ";
        print_line(top + 1, first + 1, bottom, last);
    }
}

inline int generate_grid_queries(int argc, char** argv, GridQueries queries) {
    const auto with = [=](std::string_view alphabet, RangePicker pick) {
        return [=](Random& random, long long size) {
            print_grid_queries(random, size, queries, alphabet, pick);
        };
    };
    return generate(argc, argv,
                    {{"random", with(".*", uniform_range)},
                     {"boundaries", with(".*", boundary_range)},
                     {"empty", with(".", mixed_range)},
                     {"full", with("*", long_range)}});
}

inline void read_grid_queries(Reader& in, GridQueries queries) {
    const auto [n, q] = read_line(in, {{"n", 1, 1000}, {"q", 1, 200'000}});
    read_grid(in, n, n, ".*");
    for (long long query = 0; query < q; ++query) {
        if (queries == GridQueries::toggled) {
            const long long type = in.integer("the query type", 1, 2);
            in.space();
            if (type == 1) {
                read_line(in, {{"y", 1, n}, {"x", 1, n}});
                continue;
            }
        }
        const auto [top, left, bottom, right] =
            read_line(in, {{"y1", 1, n}, {"x1", 1, n}, {"y2", 1, n}, {"x2", 1, n}});
        in.require(top <= bottom && left <= right, "the corners of the last line are out of order");
    }
}

}  // namespace toolkit
