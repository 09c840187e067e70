// Generator: SIZE is the length of the array. The shapes are those of sequences.hpp.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, counted_sequence(1, 1'000'000'000));
}
