// Validator: t, and t lines with a grid and a number of steps.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        constexpr long long kSide = 1'000'000'000;
        const auto [t] = read_line(in, {{"t", 1, 1000}});
        for (int i = 0; i < t; ++i)
            read_line(in, {{"n", 2, kSide}, {"m", 2, kSide}, {"k", 0, kSide * kSide}});
    });
}
