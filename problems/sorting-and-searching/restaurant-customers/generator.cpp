// Generator: SIZE is n.
#include "toolkit.hpp"
#include "intervals.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

// Moves each time just past the one before it where they would be equal.
void distinct_times(Random& random, long long size, IntervalMaker make) {
    Intervals stays = make(random, size, 1, kHighest - 2 * size);
    std::vector<long long*> times;
    for (auto& [a, b] : stays) times.insert(times.end(), {&a, &b});
    std::ranges::stable_sort(times, {}, [](const long long* time) { return *time; });
    long long last = 0;
    for (long long* time : times) last = *time = std::max(*time, last + 1);
    print_line(size);
    print_intervals(stays);
}

int main(int argc, char** argv) { return generate_intervals(argc, argv, distinct_times); }
