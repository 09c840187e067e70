// Validator: the sum of the throws.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_line(in, {{"the sum n", 1, 1'000'000}}); });
}
