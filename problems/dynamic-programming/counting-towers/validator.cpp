// Validator: t, and t lines with a height each.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [t] = read_line(in, {{"t", 1, 100}});
        for (long long i = 0; i < t; ++i) read_line(in, {{"the height n", 1, 1'000'000}});
    });
}
