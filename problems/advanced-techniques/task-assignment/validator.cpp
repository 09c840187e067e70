// Validator: n, and n lines of n costs.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200}});
        for (long long i = 0; i < n; ++i) read_sequence(in, n, {"a cost", 1, 1000});
    });
}
