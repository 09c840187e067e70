// Validator: t, and t lines with a number to start from.
#include "toolkit.hpp"
#include "primes.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_queries(in, 20, {"n", 1, 1'000'000'000'000}); });
}
