// Validator: n and the number of parts, and a line of n elements.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 200'000}, {"k", 1, 200'000}});
        in.require(k <= n, "there are more parts than elements");
        read_sequence(in, n, {"x", 1, 1'000'000'000});
    });
}
