// Validator: T in [1, 1000], then T lines with N in [1, 10^9].
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [games] = read_line(in, {{"T", 1, 1000}});
        for (long long game = 0; game < games; ++game) read_line(in, {{"N", 1, 1'000'000'000}});
    });
}
