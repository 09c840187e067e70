// Validator: n, and a line with a permutation of 1 to n.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        read_permutation(in, n, "the number");
        in.newline();
    });
}
