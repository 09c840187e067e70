// Validator: n, and n lines with one number each.
#include "toolkit.hpp"
#include "primes.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_queries(in, 100'000, {"x", 1, 1'000'000}); });
}
