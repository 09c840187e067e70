// Validator: n and m, and a line for each array.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        for (const long long length : read_line(in, {{"n", 1, 1000}, {"m", 1, 1000}})) {
            read_sequence(in, length, {"a value", 1, 1'000'000'000});
        }
    });
}
