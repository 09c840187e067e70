// Validator: n and k, and n rows of n letters from the first k.
#include "toolkit.hpp"
#include "grids.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, k] = read_line(in, {{"n", 1, 3000}, {"k", 1, 26}});
        read_grid(in, n, n, kUppercase.substr(0, k));
    });
}
