// Validator: n, and n squares.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 100'000}});
        for (long long i = 0; i < n; ++i) {
            read_line(in, {{"x", 1, 1'000'000'000}, {"y", 1, 1'000'000'000}});
        }
    });
}
