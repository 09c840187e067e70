// Validator: n coins, and q ranges of coins to pay with.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_array_queries(in, {1, 1'000'000'000, {"a b"}}); });
}
