// Validator: n values, and q ranges to raise by 1, 2, 3, ... or to sum.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_array_queries(in, {1, 1'000'000, {"1 a b", "2 a b"}}); });
}
