// Validator: one line of 1 to 1,000,000 lowercase letters.
#include "toolkit.hpp"
#include "words.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_lowercase_line(in, "the string", 1'000'000); });
}
