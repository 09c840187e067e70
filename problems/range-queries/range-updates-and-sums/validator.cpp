// Validator: n values, and q additions, assignments or sums over ranges.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        read_array_queries(in, {1, 1'000'000, {"1 a b x", "2 a b x", "3 a b"}});
    });
}
