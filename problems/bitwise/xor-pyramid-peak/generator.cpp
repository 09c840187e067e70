// Generator: SIZE is n. The bits of n - 1 decide which values count, so the tests vary the size.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, counted_sequence(1, 1'000'000'000));
}
