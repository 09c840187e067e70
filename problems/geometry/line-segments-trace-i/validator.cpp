// Validator: n and m, and n pairs of heights whose difference m divides.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m] = read_line(in, {{"n", 1, 100'000}, {"m", 1, 100'000}});
        for (long long i = 0; i < n; ++i) {
            const auto [y1, y2] =
                read_line(in, {{"y1", 0, 1'000'000'000}, {"y2", 0, 1'000'000'000}});
            in.require((y2 - y1) % m == 0, "the slope is not an integer");
        }
    });
}
