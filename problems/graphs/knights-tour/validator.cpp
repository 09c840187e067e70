// Validator: a column and a row.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_line(in, {{"x", 1, 8}, {"y", 1, 8}}); });
}
