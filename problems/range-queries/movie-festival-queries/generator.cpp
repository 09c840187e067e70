// Generator: SIZE is n and q. The shape is that of the movies.
#include "toolkit.hpp"
#include "intervals.hpp"

using namespace toolkit;

constexpr long long kLatest = 1'000'000;

// Visitors arrive within one of a movie's start, and leave within one of a movie's end.
void write_case(Random& random, long long size, IntervalMaker make) {
    const Intervals movies = make(random, size, 1, kLatest);
    print_line(size, size);
    print_intervals(movies);
    for (long long i = 0; i < size; ++i) {
        long long a = random.pick(movies).first;
        long long b = random.pick(movies).second;
        if (a > b) std::swap(a, b);
        a = random.one_in(10) ? 1 : std::clamp(a + random.integer(-1, 1), 1LL, kLatest - 1);
        b = random.one_in(10) ? kLatest : std::clamp(b + random.integer(-1, 1), a + 1, kLatest);
        print_line(a, b);
    }
}

int main(int argc, char** argv) { return generate_intervals(argc, argv, write_case); }
