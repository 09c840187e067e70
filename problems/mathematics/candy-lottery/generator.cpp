// Generator: SIZE bounds the numbers of children and candies, but for the shape lopsided.
#include "toolkit.hpp"
#include "two_numbers.hpp"

int main(int argc, char** argv) { return toolkit::generate_two_numbers(argc, argv, 100); }
