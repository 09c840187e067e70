// Validator: n signed values, and an assignment on each further line.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main() {
    return validate(
        [](Reader& in) { read_array_queries(in, {-1'000'000'000, 1'000'000'000, {"k x"}}); });
}
