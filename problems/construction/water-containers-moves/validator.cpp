// Validator: the two sizes and the target.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate(
        [](Reader& in) { read_line(in, {{"a", 1, 1000}, {"b", 1, 1000}, {"x", 1, 1000}}); });
}
