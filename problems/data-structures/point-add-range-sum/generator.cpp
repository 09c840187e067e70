// Generator: SIZE bounds N and Q, and its square the values, or in the shape "high" their distance
// from the limit.
#include "toolkit.hpp"
#include "queries.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

enum class Values { from_zero, high };

template <RangePicker pick_range, Values values = Values::from_zero>
void with_ranges(Random& random, long long size) {
    const long long spread = value_bound(size, kHighest);
    const long long lowest = values == Values::high ? kHighest - spread : 0;
    const long long highest = lowest + spread;
    const long long n = count_for(random, size);
    const Integers types = query_types(random, count_for(random, size));
    print_line(n, types.size());
    print_line(random.integers(n, lowest, highest));
    for (const long long type : types) {
        const auto [begin, end] = pick_range(random, n);
        if (type == 1) {
            print_line(type, begin, end);
        } else {
            const long long index = random.one_in(2) ? begin : end - 1;
            print_line(type, index, random.integer(lowest, highest));
        }
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_ranges<uniform_range>},
                     {"boundaries", with_ranges<boundary_range>},
                     {"long", with_ranges<long_range>},
                     {"high", with_ranges<long_range, Values::high>}});
}
