// Validator: one line with n, 1 <= n <= 10^18.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kMostKnights = 1'000'000'000'000'000'000;

int main() {
    return validate([](Reader& in) { read_line(in, {{"n", 1, kMostKnights}}); });
}
