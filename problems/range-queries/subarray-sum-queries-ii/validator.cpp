// Validator: n signed values, and q ranges whose best subarray is asked.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main() {
    return validate(
        [](Reader& in) { read_array_queries(in, {-1'000'000'000, 1'000'000'000, {"a b"}}); });
}
