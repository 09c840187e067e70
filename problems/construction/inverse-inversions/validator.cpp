// Validator: n, and a k of at most the number of pairs.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 1'000'000}, {"k", 0, Reader::kHighest}});
        in.require(k <= n * (n - 1) / 2, "k is greater than the number of pairs");
    });
}
