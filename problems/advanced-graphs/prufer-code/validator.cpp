// Validator: n, and a line of n - 2 vertices. Every such line is the code of a tree.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 3, 200'000}});
        in.integers("a vertex", n - 2, 1, n);
        in.newline();
    });
}
