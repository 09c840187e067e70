// Validator: n values, and q assignments or ranges to test for a repeat.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main() {
    return validate(
        [](Reader& in) { read_array_queries(in, {1, 1'000'000'000, {"1 k x", "2 a b"}}); });
}
