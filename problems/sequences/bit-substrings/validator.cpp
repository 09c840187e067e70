// Validator: one line of bits.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        in.word("the string", "01", 1, 200'000);
        in.newline();
    });
}
