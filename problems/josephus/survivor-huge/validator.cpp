// Validator: one line "N K" with N in [1, 10^15] and K in [1, 90].
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate(
        [](Reader& in) { read_line(in, {{"N", 1, 1'000'000'000'000'000}, {"K", 1, 90}}); });
}
