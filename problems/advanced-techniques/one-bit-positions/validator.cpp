// Validator: one line of 2 to 200,000 bits.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        in.word("the string", "01", 2, 200'000);
        in.newline();
    });
}
