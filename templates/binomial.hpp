// Factorials and binomial coefficients for n up to a limit, which is included. Mod is a ModInt
// whose modulus is a prime above the limit. O(limit) to build, O(1) a query.
#pragma once

#include <cassert>
#include <vector>

#include "modint.hpp"

namespace rt {

template <class Mod = Mod1000000007>
class Binomial {
public:
    explicit Binomial(int limit) : limit_(limit) {
        assert(0 <= limit && limit < Mod::kModulus);
        factorial_.assign(limit + 1, 1);
        for (int n = 1; n <= limit; ++n) factorial_[n] = factorial_[n - 1] * n;
        inverse_factorial_.assign(limit + 1, factorial_[limit].inverse());
        for (int n = limit; n > 0; --n) inverse_factorial_[n - 1] = inverse_factorial_[n] * n;
    }

    Mod factorial(int n) const {
        assert(0 <= n && n <= limit_);
        return factorial_[n];
    }

    // 0 unless 0 <= k <= n.
    Mod choose(int n, long long k) const {
        assert(n <= limit_);
        if (k < 0 || k > n) return 0;
        return factorial_[n] * inverse_factorial_[k] * inverse_factorial_[n - k];
    }

private:
    int limit_;
    std::vector<Mod> factorial_;
    std::vector<Mod> inverse_factorial_;
};

}  // namespace rt
