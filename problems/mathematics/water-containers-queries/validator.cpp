// Validator: n, and n lines with two capacities and a target.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        constexpr long long kMost = 1'000'000'000;
        auto [n] = read_line(in, {{"n", 1, 1000}});
        while (n--) read_line(in, {{"a", 1, kMost}, {"b", 1, kMost}, {"x", 1, kMost}});
    });
}
