// Generator: SIZE bounds N and Q, and its square the values, except in the shapes "high" and
// "extreme".
#include "toolkit.hpp"
#include "queries.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

void print_case(Random& random, long long size, const Integers& values, RangePicker pick_range) {
    const long long n = std::ssize(values);
    const long long queries = count_for(random, size);
    print_line(n, queries);
    print_line(values);
    for (long long query = 0; query < queries; ++query) {
        const auto [begin, end] = pick_range(random, n);
        print_line(begin, end);
    }
}

// A peak rises and then falls, so that the minimum of every range is at one of its ends.
enum class Order { random, peak };

template <RangePicker pick_range, Order order = Order::random>
void write_case(Random& random, long long size) {
    const long long n = count_for(random, size);
    Integers values = random.integers(n, 0, value_bound(size, kHighest));
    if (order == Order::peak) {
        std::sort(values.begin(), values.begin() + n / 2);
        std::sort(values.begin() + n / 2, values.end());
        std::reverse(values.begin() + n / 2, values.end());
    }
    print_case(random, size, values, pick_range);
}

template <SequenceMaker make>
void near_limits(Random& random, long long size) {
    const long long n = count_for(random, size);
    print_case(random, size, make(random, n, 0, kHighest), boundary_range);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", write_case<uniform_range>},
                     {"boundaries", write_case<boundary_range>},
                     {"peak", write_case<uniform_range, Order::peak>},
                     {"long", write_case<long_range>},
                     {"high", near_limits<high_values>},
                     {"extreme", near_limits<extreme_values>}});
}
