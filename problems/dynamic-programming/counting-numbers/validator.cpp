// Validator: the two ends of the range, in order.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000'000'000'000;

int main() {
    return validate([](Reader& in) {
        const auto [a, b] = read_line(in, {{"a", 0, kHighest}, {"b", 0, kHighest}});
        in.require(a <= b, "a is greater than b");
    });
}
