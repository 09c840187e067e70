// Validator: two lines with a word of capitals each.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        for (const char* name : {"the first word", "the second word"}) {
            in.word(name, kUppercase, 1, 5000);
            in.newline();
        }
    });
}
