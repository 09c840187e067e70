// Generator: SIZE bounds N and Q, and its square the values or their distance from the modulus.
#include "toolkit.hpp"
#include "queries.hpp"

using namespace toolkit;

constexpr long long kHighest = 998'244'352;

void write_case(Random& random, long long size, RangePicker pick_range, long long low,
                long long high) {
    const Integers values = random.integers(count_for(random, size), low, high);
    const long long queries = count_for(random, size);
    print_line(values.size(), queries);
    print_line(values);
    for (const long long type : query_types(random, queries)) {
        const auto [begin, end] = pick_range(random, std::ssize(values));
        Integers map;
        if (type == 0) map = {random.integer(std::max(low, 1LL), high), random.integer(low, high)};
        print_line(type, begin, end, map);
    }
}

template <RangePicker pick_range>
void from_zero(Random& random, long long size) {
    write_case(random, size, pick_range, 0, value_bound(size, kHighest));
}

// Large products and long ranges: whatever is left unreduced overflows.
void near_modulus(Random& random, long long size) {
    write_case(random, size, long_range, kHighest - value_bound(size, 1000), kHighest);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", from_zero<uniform_range>},
                     {"boundaries", from_zero<boundary_range>},
                     {"near-modulus", near_modulus}});
}
