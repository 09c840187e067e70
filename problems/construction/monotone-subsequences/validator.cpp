// Validator: t, and t lines with n and a k of at most n.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [t] = read_line(in, {{"t", 1, 1000}});
        for (long long i = 0; i < t; ++i) {
            const auto [n, k] = read_line(in, {{"n", 1, 100}, {"k", 1, 100}});
            in.require(k <= n, "k is greater than n");
        }
    });
}
