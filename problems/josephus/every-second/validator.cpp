// Validator: one line with n in [1, 200000].
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_line(in, {{"n", 1, 200'000}}); });
}
