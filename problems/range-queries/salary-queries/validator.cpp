// Validator: n salaries, and q changes or ranges of salaries to count.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main() {
    return validate(
        [](Reader& in) { read_array_queries(in, {1, 1'000'000'000, {"! k x", "? c d"}}); });
}
