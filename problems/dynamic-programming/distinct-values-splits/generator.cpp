// Generator: SIZE is the length of the array to be cut. The shapes are those of repeats.hpp.
#include "toolkit.hpp"
#include "repeats.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_repeats(argc, argv, counted_sequence(1, 1'000'000'000));
}
