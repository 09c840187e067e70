// Validator: one line "N K M" with N in [1, 5000] and both K and M in [1, N].
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const long long n = in.integer("N", 1, 5000);
        in.space();
        read_line(in, {{"K", 1, n}, {"M", 1, n}});
    });
}
