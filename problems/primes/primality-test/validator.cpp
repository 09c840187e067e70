// Validator: Q in [1, 10^5], then Q lines with N in [1, 10^18].
#include "toolkit.hpp"
#include "primes.hpp"

using namespace toolkit;

int main() {
    return validate(
        [](Reader& in) { read_queries(in, 100'000, {"N", 1, 1'000'000'000'000'000'000}); });
}
