// Validator: one line with N in [1, 10^12].
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_line(in, {{"N", 1, 1'000'000'000'000}}); });
}
