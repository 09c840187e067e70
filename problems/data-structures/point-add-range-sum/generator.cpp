// Generator: SIZE bounds N and Q, and its square the values. The shape chooses the ranges.
#include "toolkit.hpp"
#include "queries.hpp"

using namespace toolkit;

template <RangePicker pick_range>
void with_ranges(Random& random, long long size) {
    const long long highest = value_bound(size, 1'000'000'000);
    const long long n = count_for(random, size);
    const Integers types = query_types(random, count_for(random, size));
    print_line(n, types.size());
    print_line(random.integers(n, 0, highest));
    for (const long long type : types) {
        const auto [begin, end] = pick_range(random, n);
        if (type == 1) {
            print_line(type, begin, end);
        } else {
            const long long index = random.one_in(2) ? begin : end - 1;
            print_line(type, index, random.integer(0, highest));
        }
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_ranges<uniform_range>},
                     {"boundaries", with_ranges<boundary_range>},
                     {"long", with_ranges<long_range>}});
}
