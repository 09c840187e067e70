// Validator: one line of lowercase letters.
#include "toolkit.hpp"
#include "words.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_lowercase_line(in, "the string", 200'000); });
}
