// Validator: n, a line of n values, and a line of n positions in an ever shorter list.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 200'000}});
        read_sequence(in, n, {"x", 1, 1'000'000'000});
        for (long long length = n; length > 0; --length) {
            if (length < n) in.space();
            in.integer("p", 1, length);
        }
        in.newline();
    });
}
