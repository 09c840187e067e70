// Generator: SIZE bounds y and x, or how far one of them is from its limit.
#include "toolkit.hpp"
#include "two_numbers.hpp"

using namespace toolkit;

int main(int argc, char** argv) { return generate_two_numbers(argc, argv, 1'000'000'000); }
