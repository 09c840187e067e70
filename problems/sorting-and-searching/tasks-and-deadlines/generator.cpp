// Generator: SIZE is n. The shape is that of both the durations and the deadlines.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

void write_tasks(Random& random, long long size, SequenceMaker make) {
    const Integers durations = make(random, size, 1, 1'000'000);
    const Integers deadlines = make(random, size, 1, 1'000'000);
    print_line(size);
    for (long long i = 0; i < size; ++i) print_line(durations[i], deadlines[size - 1 - i]);
}

int main(int argc, char** argv) { return generate_sequences(argc, argv, write_tasks); }
