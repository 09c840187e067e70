// Validator: n and m, the values, and m reversals or sums.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main() {
    const QueryLayout layout{0, 1'000'000'000, {"1 a b", "2 a b"}, 200'000, 100'000};
    return validate([&](Reader& in) { read_array_queries(in, layout); });
}
