// Generator: SIZE bounds the sum of the throws, but for the shape near-limit.
#include "toolkit.hpp"
#include "single_number.hpp"

using namespace toolkit;

int main(int argc, char** argv) {
    return generate_number(argc, argv, 1, 1'000'000'000'000'000'000);
}
