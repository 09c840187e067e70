// Validator: N in [1, 500000], then a line of N values in [0, 10^9].
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [count] = read_line(in, {{"N", 1, 500'000}});
        in.integers("a", count, 0, 1'000'000'000);
        in.newline();
    });
}
