// Generator: SIZE is n. The elements have either sign.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, counted_sequence(-1'000'000'000, 1'000'000'000));
}
