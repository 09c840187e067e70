// Validator: t, and t lines with two piles.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [t] = read_line(in, {{"t", 1, 100'000}});
        for (long long i = 0; i < t; ++i) {
            read_line(in, {{"a", 0, 1'000'000'000}, {"b", 0, 1'000'000'000}});
        }
    });
}
