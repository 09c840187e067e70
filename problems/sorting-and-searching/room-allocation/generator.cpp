// Generator: SIZE is n. In the touching shape, each guest comes the day after another leaves.
#include "toolkit.hpp"
#include "intervals.hpp"

using namespace toolkit;

void write_stays(Random& random, long long size, IntervalMaker make) {
    print_line(size);
    for (const auto& [arrival, free_again] : make(random, size, 1, 1'000'000'001))
        print_line(arrival, free_again - 1);
}

int main(int argc, char** argv) { return generate_intervals(argc, argv, write_stays); }
