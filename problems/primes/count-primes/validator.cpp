// Validator: one N in [1, 10^11].
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_line(in, {{"N", 1, 100'000'000'000}}); });
}
