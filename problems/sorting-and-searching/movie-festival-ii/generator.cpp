// Generator: SIZE is n.
#include "toolkit.hpp"
#include "intervals.hpp"

using namespace toolkit;

void print_case(long long k, const Intervals& movies) {
    print_line(movies.size(), k);
    print_intervals(movies);
}

// About half of the random movies run at once, so a club of up to a third must choose.
void large_club(Random& random, long long size, IntervalMaker make) {
    const long long k = random.integer(size > 100 ? size / 4 : 1, size / 3 + 1);
    print_case(k, make(random, size, 1, 1'000'000'000));
}

// Each member watches many movies, and the choice of member matters all the time.
void small_club(Random& random, long long size) {
    const long long k = std::min(size, random.integer(2, 3));
    print_case(k, short_intervals(random, size, 1, size > 100 ? 1'000'000'000 : 2 * size + 2));
}

int main(int argc, char** argv) {
    return generate_intervals(argc, argv, large_club, Shape{"small-club", small_club});
}
