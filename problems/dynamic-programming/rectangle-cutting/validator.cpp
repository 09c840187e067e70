// Validator: the two sides of the sheet.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_line(in, {{"a", 1, 500}, {"b", 1, 500}}); });
}
