// Generator: SIZE is n, before repeated ranges are dropped.
#include "toolkit.hpp"
#include "intervals.hpp"

using namespace toolkit;

void print_case(const Intervals& ranges) {
    print_line(ranges.size());
    print_intervals(ranges);
}

// Nearly all the ranges between about sqrt(2 n) points: long runs of equal starts and equal ends.
void shared_ends(Random& random, long long size) {
    long long count = 2;
    while (count * (count - 1) / 2 < size) ++count;
    const Integers points = sorted_values(random, count, 1, 1'000'000'000);
    Intervals ranges;
    for (long long i = 0; i < count; ++i) {
        for (long long j = 0; j < i; ++j) ranges.emplace_back(points[j], points[i]);
    }
    random.shuffle(ranges);
    ranges.resize(size);
    print_case(ranges);
}

int main(int argc, char** argv) {
    const auto write = [](Random& random, long long size, IntervalMaker make) {
        print_case(without_repeated_intervals(make(random, size, 1, 1'000'000'000)));
    };
    return generate_intervals(argc, argv, write, Shape{"shared-ends", shared_ends});
}
