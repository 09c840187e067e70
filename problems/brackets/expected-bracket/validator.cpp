// Validator: one line "n a b", with n a power of two in [2, 2^20] and two different players.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kMostPlayers = 1 << 20;

int main() {
    return validate([](Reader& in) {
        const long long n = in.integer("n", 2, kMostPlayers);
        in.require(std::has_single_bit(static_cast<std::uint64_t>(n)), "n is not a power of two");
        in.space();
        const long long a = in.integer("a", 1, n);
        in.space();
        const long long b = in.integer("b", 1, n);
        in.require(a != b, "a and b are the same player");
        in.newline();
    });
}
