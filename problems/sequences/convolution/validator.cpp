// Validator: N and M in [1, 2^19], then lines of N and of M coefficients below 998244353.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        for (const long long count : read_line(in, {{"N", 1, 1 << 19}, {"M", 1, 1 << 19}})) {
            in.integers("a coefficient", count, 0, 998'244'352);
            in.newline();
        }
    });
}
