// Generator: SIZE bounds both n and the number of queries.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kMostQueries = 100'000;

void print_queries(Random& random, long long size, long long queries) {
    print_line(queries);
    while (queries-- > 0) {
        const long long n = random.integer(1, size);
        print_line(n, random.integer(1, n));
    }
}

void few(Random& random, long long size) {
    print_queries(random, size, random.integer(1, std::min(size, 5LL)));
}

void many(Random& random, long long size) {
    print_queries(random, size, std::min(size, kMostQueries));
}

// Half of all uniform queries end in the first lap. Here every lap is about as likely.
void late(Random& random, long long size) {
    const long long queries = std::min(size, kMostQueries);
    print_line(queries);
    for (const long long n : random.integers(queries, (size + 1) / 2, size)) {
        print_line(n, n - random.any_magnitude(0, n - 1));
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", few}, {"many", many}, {"late", late}});
}
