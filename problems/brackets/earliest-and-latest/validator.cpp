// Validator: one line "n firstPlayer secondPlayer", with n in [2, 28] and the players in order.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n, first, second] =
            read_line(in, {{"n", 2, 28}, {"firstPlayer", 1, 28}, {"secondPlayer", 1, 28}});
        in.require(first < second, "firstPlayer is not below secondPlayer");
        in.require(second <= n, "secondPlayer is above n");
    });
}
