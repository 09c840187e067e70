// Validator: one line "n k" with n in [1, 200000] and k in [0, 10^9].
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate(
        [](Reader& in) { read_line(in, {{"n", 1, 200'000}, {"k", 0, 1'000'000'000}}); });
}
