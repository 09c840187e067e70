// Validator: t, and t lines with n and two scores up to n.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [t] = read_line(in, {{"t", 1, 1000}});
        for (long long i = 0; i < t; ++i) {
            const auto [n, a, b] = read_line(in, {{"n", 1, 100}, {"a", 0, 100}, {"b", 0, 100}});
            in.require(a <= n && b <= n, "a score is greater than n");
        }
    });
}
