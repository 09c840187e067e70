// Validator: Q in [1, 100], then Q lines with a in [1, 10^18].
#include "toolkit.hpp"
#include "primes.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_queries(in, 100, {"a", 1, 1'000'000'000'000'000'000}); });
}
