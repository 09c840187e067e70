// Generator: SIZE is n. The reversed, equal and organ-pipe shapes force long walks to the left.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, counted_sequence(1, 1'000'000'000));
}
