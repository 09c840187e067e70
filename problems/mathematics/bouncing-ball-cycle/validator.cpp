// Validator: t, and t lines with the sides of a grid.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [t] = read_line(in, {{"t", 1, 1000}});
        for (int i = 0; i < t; ++i)
            read_line(in, {{"n", 2, 1'000'000'000}, {"m", 2, 1'000'000'000}});
    });
}
