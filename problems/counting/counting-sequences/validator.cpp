// Validator: n, and k up to n.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 1'000'000}, {"k", 1, 1'000'000}});
        in.require(k <= n, "k is above n");
    });
}
