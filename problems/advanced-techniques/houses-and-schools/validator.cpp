// Validator: n and k <= n, and the number of children in each house.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 3000}, {"k", 1, 3000}});
        in.require(k <= n, "there are more schools than houses");
        read_sequence(in, n, {"c", 1, 1'000'000'000});
    });
}
