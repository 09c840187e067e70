// Generator: SIZE is n. With the shape wide, any value that is missed or used twice shows in the
// answer.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, counted_sequence(1, 1'000'000'000));
}
