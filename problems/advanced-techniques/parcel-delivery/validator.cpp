// Validator: n, m and k, and m routes. Loops and repeats are legal.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, m, k] = read_line(in, {{"n", 2, 500}, {"m", 1, 1000}, {"k", 1, 100}});
        for (long long i = 0; i < m; ++i) {
            read_line(in, {{"a", 1, n}, {"b", 1, n}, {"r", 1, 1000}, {"c", 1, 1000}});
        }
    });
}
