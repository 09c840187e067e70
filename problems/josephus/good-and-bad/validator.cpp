// Validator: 1 to 1000 lines with k in [1, 13], then 0.
#include "toolkit.hpp"
#include "rings.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_until_zero(in, {"k", 1, 13}, 1000); });
}
