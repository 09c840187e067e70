// Generator: SIZE is n.
#include "toolkit.hpp"
#include "divisor_values.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_divisor_values(argc, argv, counted_sequence(1, 1'000'000));
}
