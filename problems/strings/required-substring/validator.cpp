// Validator: n, and a word of 1 to 100 capital letters.
#include "toolkit.hpp"
#include "grids.hpp"
#include "letter_lines.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        read_line(in, {{"n", 1, 1000}});
        read_letter_line(in, kUppercase, 100);
    });
}
