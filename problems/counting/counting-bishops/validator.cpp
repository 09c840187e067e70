// Validator: n, and k up to its square.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 500}, {"k", 1, 250'000}});
        in.require(k <= n * n, "k is above n^2");
    });
}
