// For inputs made of "n m", a string of n capital letters and m lines "a b" that each edit a range.
// Include it after "toolkit.hpp".
#pragma once

#include "toolkit.hpp"

#include <string_view>

#include "array_queries.hpp"
#include "grids.hpp"

namespace toolkit {

// Always the first element. Moving it to the end turns a search tree without balance into a path.
inline Range first_element_range(Random&, long long) { return {0, 1}; }

// SIZE bounds n and m. The letters are random, so that a misplaced one shows.
inline Shape range_edits_shape(std::string_view name, RangePicker pick) {
    return {name, [pick](Random& random, long long size) {
                const long long n = count_near(random, size);
                const long long m = count_near(random, size);
                print_line(n, m);
                print_line(random.word(n, kUppercase));
                for (long long edit = 0; edit < m; ++edit) {
                    const auto [begin, end] = pick(random, n);
                    print_line(begin + 1, end);
                }
            }};
}

// n and m are in [1, most].
inline void read_range_edits(Reader& in, long long most) {
    const auto [n, m] = read_line(in, {{"n", 1, most}, {"m", 1, most}});
    read_grid(in, 1, n, kUppercase);
    for (long long edit = 0; edit < m; ++edit) read_query_fields(in, "a b", n, {});
}

}  // namespace toolkit
