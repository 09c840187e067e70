// Validator: n, and n wishes that add up to at most 200 000.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 100'000}});
        const Integers wishes = in.integers("x", n, 0, 200'000);
        in.require(std::accumulate(wishes.begin(), wishes.end(), 0LL) <= 200'000,
                   "the sum is too large");
        in.newline();
    });
}
