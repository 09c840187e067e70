// Validator: n and x, and lines of prices, pages and stocks.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, x] = read_line(in, {{"n", 1, 100}, {"x", 1, 100'000}});
        for (const char* name : {"h", "s", "k"}) read_sequence(in, n, {name, 1, 1000});
    });
}
