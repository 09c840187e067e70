// Validator: n, and k up to the number of pairs.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 500}, {"k", 0, 124'750}});
        in.require(k <= n * (n - 1) / 2, "k is above the number of pairs");
    });
}
