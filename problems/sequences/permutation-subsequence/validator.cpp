// Validator: n and m, and a line with a permutation of each length.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        for (const long long length : read_line(in, {{"n", 1, 200'000}, {"m", 1, 200'000}})) {
            read_permutation(in, length, "the value");
            in.newline();
        }
    });
}
