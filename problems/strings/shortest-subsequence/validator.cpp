// Validator: one line of the letters A, C, G and T.
#include "toolkit.hpp"
#include "letter_lines.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_letter_line(in, "ACGT", 1'000'000); });
}
