// Generator: SIZE is n, before repeated ranges are dropped.
#include "toolkit.hpp"
#include "intervals.hpp"

using namespace toolkit;

void write_ranges(Random& random, long long size, IntervalMaker make) {
    const Intervals ranges = without_repeated_intervals(make(random, size, 1, 1'000'000'000));
    print_line(ranges.size());
    print_intervals(ranges);
}

int main(int argc, char** argv) { return generate_intervals(argc, argv, write_ranges); }
