// Validator: the number on the board.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_line(in, {{"n", 1, 1'000'000}}); });
}
