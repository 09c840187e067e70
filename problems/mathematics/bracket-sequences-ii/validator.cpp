// Validator: n, and a line of 1 to n brackets.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 1'000'000}});
        in.word("the prefix", "()", 1, n);
        in.newline();
    });
}
