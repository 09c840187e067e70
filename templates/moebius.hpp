// The linear sieve: the primes, least prime factors and Moebius function up to a limit, which is
// included. O(limit) time and 5 bytes a number to build; O(1) a query, and O(log) for factors.
#pragma once

#include <cassert>
#include <cstdint>
#include <vector>

namespace rt {

class LinearSieve {
public:
    explicit LinearSieve(int limit) : limit_(limit) {
        assert(limit >= 0);
        least_.resize(limit + 1LL);
        moebius_.resize(limit + 1LL);
        if (limit >= 1) moebius_[1] = 1;
        for (long long number = 2; number <= limit; ++number) {
            if (least_[number] == 0) {
                primes_.push_back(least_[number] = static_cast<int>(number));
                moebius_[number] = -1;
            }
            // Each composite is made once: as its least prime factor times the rest.
            for (const int prime : primes_) {
                if (prime * number > limit) break;
                least_[prime * number] = prime;
                if (prime == least_[number]) break;
                moebius_[prime * number] = static_cast<std::int8_t>(-moebius_[number]);
            }
        }
    }

    // In ascending order.
    const std::vector<int>& primes() const { return primes_; }

    // 0 if the square of a prime divides the number, or else -1 to the count of its prime factors.
    int moebius(int number) const {
        assert(1 <= number && number <= limit_);
        return moebius_[number];
    }

    int least_factor(int number) const {
        assert(2 <= number && number <= limit_);
        return least_[number];
    }

    // The prime factors in ascending order, with repeats.
    std::vector<int> factors(int number) const {
        assert(1 <= number && number <= limit_);
        std::vector<int> found;
        for (; number > 1; number /= least_[number]) found.push_back(least_[number]);
        return found;
    }

private:
    int limit_;
    std::vector<int> primes_;
    std::vector<int> least_;
    std::vector<std::int8_t> moebius_;
};

}  // namespace rt
