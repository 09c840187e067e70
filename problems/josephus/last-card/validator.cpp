// Validator: one line with N in [1, 500000].
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_line(in, {{"N", 1, 500'000}}); });
}
