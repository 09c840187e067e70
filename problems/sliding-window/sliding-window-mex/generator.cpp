// Generator: SIZE is n. Random values have a tiny mex, so three shapes repeat a permutation.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

using namespace toolkit;

// The permutation has k + extra values, and `changes` places are then overwritten.
void repeated(Random& random, long long size, long long k, long long extra, long long changes) {
    const Integers period = random.permutation(k + extra);
    Integers values(size);
    for (long long i = 0; i < size; ++i) values[i] = period[i % (k + extra)];
    while (changes--) {
        const long long value = random.integer(0, k + 1);
        values[random.integer(0, size - 1)] = value;
    }
    print_line(size, k);
    print_line(values);
}

// Every mex is k, with the most work for a scan from 0.
void complete(Random& random, long long size) { repeated(random, size, (size + 1) / 2, 0, 0); }

// The mex jumps about at every step.
void one_missing(Random& random, long long size) {
    repeated(random, size, usual_window(random, size), 1, 0);
}

// Copies and gaps that last for a while.
void disturbed(Random& random, long long size) {
    repeated(random, size, random.integer(1, size / 4 + 1), 0, std::min(size / 4, 50LL));
}

int main(int argc, char** argv) {
    return generate_windows(argc, argv, 0, Shape{"complete", complete},
                            Shape{"one-missing", one_missing}, Shape{"disturbed", disturbed});
}
