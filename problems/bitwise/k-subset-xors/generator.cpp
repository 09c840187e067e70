// Generator: SIZE is n. From n = 48 on every answer is all zeros, so the telling sizes are small.
#include "toolkit.hpp"
#include "bit_pattern_values.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

long long largest_k(long long size) { return std::min(200'000LL, 1LL << std::min(size, 18LL)); }

void write_with_k(Random& random, long long size, SequenceMaker make) {
    print_line(size, random.integer(largest_k(size) / 2, largest_k(size)));
    print_line(make(random, size, 0, kHighest));
}

void longest_list(Random& random, long long size) {
    print_line(size, largest_k(size));
    print_line(wide_values(random, size, 0, kHighest));
}

// 17 values repeat earlier ones: the most copies that still let a second result be seen.
void spare_17(Random& random, long long size) {
    Integers values = wide_values(random, std::max(1LL, size - 17), 0, kHighest);
    while (std::ssize(values) < size) values.push_back(random.pick(values));
    print_line(size, largest_k(size));
    print_line(values);
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, write_with_k,
                              Shape{"low-rank", with_maker(write_with_k, low_rank_values)},
                              Shape{"few-bits", with_maker(write_with_k, few_bits_values)},
                              Shape{"longest-list", longest_list}, Shape{"spare-17", spare_17});
}
