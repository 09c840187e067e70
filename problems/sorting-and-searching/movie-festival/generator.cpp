// Generator: SIZE is n.
#include "toolkit.hpp"
#include "intervals.hpp"

using namespace toolkit;

void write_movies(Random& random, long long size, IntervalMaker make) {
    print_line(size);
    print_intervals(make(random, size, 1, 1'000'000'000));
}

int main(int argc, char** argv) { return generate_intervals(argc, argv, write_movies); }
