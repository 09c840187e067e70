// Validator: n and m, the string, and m ranges to reverse.
#include "toolkit.hpp"
#include "string_range_edits.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_range_edits(in, 200'000); });
}
