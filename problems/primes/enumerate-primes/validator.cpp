// Validator: 0 <= B < A <= N <= 5 * 10^8, and at most 10^6 primes to list.
#include "toolkit.hpp"
#include "primes.hpp"

using namespace toolkit;

constexpr long long kLargest = 500'000'000;
constexpr long long kMostListed = 1'000'000;

int main() {
    return validate([](Reader& in) {
        const auto [limit, stride, first] =
            read_line(in, {{"N", 1, kLargest}, {"A", 1, kLargest}, {"B", 0, kLargest}});
        in.require(first < stride && stride <= limit, "B < A <= N must hold");
        const long long one_too_many = first + kMostListed * stride;  // a prime's number
        in.require(limit <= one_too_many || prime_count(limit) <= one_too_many,
                   "more than 10^6 primes would be listed");
    });
}
