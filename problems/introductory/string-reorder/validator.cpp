// Validator: the capital letters that are to be reordered.
#include "toolkit.hpp"
#include "grids.hpp"
#include "letter_lines.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_letter_line(in, kUppercase, 1'000'000); });
}
