// Validator: n and k, and n lines of k bits.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 2, 20'000}, {"k", 1, 30}});
        read_grid(in, n, k, "01");
    });
}
