// Validator: t, and t lines with n and two scores of at most n.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [t] = read_line(in, {{"t", 1, 1000}});
        for (long long i = 0; i < t; ++i) {
            const auto [n, a, b] = read_line(in, {{"n", 1, 5000}, {"a", 0, 5000}, {"b", 0, 5000}});
            in.require(a <= n && b <= n, "a score is above n");
        }
    });
}
