// Validator: one line with n in [1, 10^9].
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_line(in, {{"n", 1, 1'000'000'000}}); });
}
