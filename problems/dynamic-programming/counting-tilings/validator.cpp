// Validator: the rows and the columns of the floor.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_line(in, {{"n", 1, 10}, {"m", 1, 1000}}); });
}
