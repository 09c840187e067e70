// Validator: two lines, each of 1 to 1,000,000 lowercase letters.
#include "toolkit.hpp"
#include "words.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        read_lowercase_line(in, "the text", 1'000'000);
        read_lowercase_line(in, "the pattern", 1'000'000);
    });
}
