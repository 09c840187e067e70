// Validator: one word of up to 5000 lowercase letters.
#include "toolkit.hpp"
#include "words.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_lowercase_line(in, "the string", 5000); });
}
