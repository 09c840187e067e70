// Validator: n, and n lines with a base and an exponent.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        for (long long i = 0; i < n; ++i) {
            read_line(in, {{"a", 0, 1'000'000'000}, {"b", 0, 1'000'000'000}});
        }
    });
}
