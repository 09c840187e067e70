// Validator: the length of the words.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_line(in, {{"n", 1, 15}}); });
}
