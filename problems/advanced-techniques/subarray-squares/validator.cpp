// Validator: n and k <= n, and a line of n elements.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 3000}, {"k", 1, 3000}});
        in.require(k <= n, "there are more pieces than elements");
        read_sequence(in, n, {"x", 1, 100'000});
    });
}
