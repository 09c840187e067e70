// Generator: SIZE bounds k, n and m.
#include "toolkit.hpp"
#include "queries.hpp"
#include "sequences.hpp"

using namespace toolkit;

void fruits(Random& random, long long size, SequenceMaker make) {
    const long long k = count_for(random, size);
    const long long n = count_for(random, size);
    const long long m = count_for(random, size);
    print_line(k, n, m);
    print_line(make(random, n, 1, k));
    print_line(make(random, m, 1, k));
}

int main(int argc, char** argv) { return generate_sequences(argc, argv, fruits); }
