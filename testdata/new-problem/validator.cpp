// Validator: n, then n values on one line.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [count] = read_line(in, {{"n", 1, 1000}});
        in.integers("a value", count, 1, 1'000'000'000);
        in.newline();
    });
}
