// Validator: n, and n operations, of which the first adds a line.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        constexpr long long kMost = 1'000'000'000;
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        for (long long i = 0; i < n; ++i) {
            const long long type = in.integer("the type", 1, i == 0 ? 1 : 2);
            in.space();
            if (type == 1) {
                read_line(in, {{"a", -kMost, kMost}, {"b", -kMost, kMost}});
            } else {
                read_line(in, {{"x", 0, 100'000}});
            }
        }
    });
}
