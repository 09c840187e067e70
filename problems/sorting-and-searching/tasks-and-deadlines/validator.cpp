// Validator: n, and n lines with a duration and a deadline.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        for (long long i = 0; i < n; ++i) read_line(in, {{"a", 1, 1'000'000}, {"d", 1, 1'000'000}});
    });
}
