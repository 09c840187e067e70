// Meissel's formula: count the numbers without a prime factor up to the cube root of n, then take
// away those that are a product of two primes. Sieves up to n^(2/3).
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>

#include "sieve.hpp"

class PrimeCounter {
public:
    explicit PrimeCounter(long long n) : n_(n) {
        while ((cube_root_ + 1) * (cube_root_ + 1) * (cube_root_ + 1) <= n) ++cube_root_;
        primes_ = rt::primes_up_to(static_cast<int>(std::max(n / cube_root_, kWheel)));
        for (int rest = 1; rest < kWheel; ++rest) {
            coprime_[rest] = coprime_[rest - 1] + (std::gcd(rest, kWheel) == 1);
        }
    }

    long long count() const {
        const int used = sieved_count(cube_root_);
        long long count = rough_count(n_, used) + used - 1;
        for (int i = used; square(i) <= n_; ++i) count -= sieved_count(n_ / primes_[i]) - i;
        return count;
    }

private:
    static constexpr int kWheelPrimes = 6;
    static constexpr long long kWheel = 2 * 3 * 5 * 7 * 11 * 13;

    long long square(int index) const { return 1LL * primes_[index] * primes_[index]; }

    int sieved_count(long long limit) const {
        return static_cast<int>(std::upper_bound(primes_.begin(), primes_.end(), limit) -
                                primes_.begin());
    }

    // How many of 1, ..., limit none of the first `used` primes divides.
    long long rough_count(long long limit, int used) const {
        if (used == 0 || limit == 0) return limit;
        if (used == kWheelPrimes)
            return limit / kWheel * coprime_.back() + coprime_[limit % kWheel];
        if (limit < square(used - 1)) return 1 + std::max(0, sieved_count(limit) - used);
        return rough_count(limit, used - 1) - rough_count(limit / primes_[used - 1], used - 1);
    }

    long long n_;
    long long cube_root_ = 1;
    std::vector<int> primes_;
    std::vector<int> coprime_ = std::vector<int>(kWheel);  // to the wheel, up to each index
};

int main() {
    long long n;
    std::cin >> n;
    std::cout << PrimeCounter(n).count() << '\n';
}
