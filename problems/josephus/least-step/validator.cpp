// Validator: 1 to 1000 lines with n in [3, 149], then 0.
#include "toolkit.hpp"
#include "rings.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_until_zero(in, {"n", 3, 149}, 1000); });
}
