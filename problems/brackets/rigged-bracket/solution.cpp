// Rigged Bracket: the best champion you can guarantee when k of your fixed results may be reversed.
// C(n, j) seats need exactly j reversals to win; the lowest numbers take those with j <= k. O(n).
#include <algorithm>
#include <iostream>

// BEGIN TEMPLATE binomial.hpp
// Factorials and binomial coefficients for n up to a limit, which is included. Mod is a ModInt
// whose modulus is a prime above the limit. O(limit) to build, O(1) a query.

#include <cassert>
#include <vector>

// Integers modulo a constant in [1, 2^31). Any built-in integer converts, negative ones too.
// A divisor must be coprime to the modulus. O(1), but O(log) for pow, inverse and division.

#include <cassert>
#include <cstdint>

namespace rt {

template <int Modulus>
class ModInt {
    static_assert(Modulus >= 1);

public:
    static constexpr int kModulus = Modulus;

    constexpr ModInt() = default;
    template <class Integer, class = decltype(Integer{} % 1)>
    constexpr ModInt(Integer number) : value_(static_cast<std::uint32_t>(number % Modulus)) {
        if (static_cast<int>(value_) < 0) value_ += Modulus;
    }

    // In [0, Modulus).
    constexpr int value() const { return static_cast<int>(value_); }

    constexpr ModInt& operator+=(ModInt other) { return wrap(value_ + other.value_ - Modulus); }
    constexpr ModInt& operator-=(ModInt other) { return wrap(value_ - other.value_); }
    constexpr ModInt& operator*=(ModInt other) {
        value_ = static_cast<std::uint32_t>(std::uint64_t{value_} * other.value_ % Modulus);
        return *this;
    }
    constexpr ModInt& operator/=(ModInt other) { return *this *= other.inverse(); }

    constexpr ModInt operator-() const { return ModInt() - *this; }
    friend constexpr ModInt operator+(ModInt a, ModInt b) { return a += b; }
    friend constexpr ModInt operator-(ModInt a, ModInt b) { return a -= b; }
    friend constexpr ModInt operator*(ModInt a, ModInt b) { return a *= b; }
    friend constexpr ModInt operator/(ModInt a, ModInt b) { return a /= b; }
    friend constexpr bool operator==(ModInt a, ModInt b) { return a.value_ == b.value_; }
    friend constexpr bool operator!=(ModInt a, ModInt b) { return a.value_ != b.value_; }

    constexpr ModInt pow(long long exponent) const {
        assert(exponent >= 0);
        ModInt result = 1;
        for (ModInt square = *this; exponent > 0; exponent /= 2, square *= square) {
            if (exponent % 2 == 1) result *= square;
        }
        return result;
    }

    constexpr ModInt inverse() const { return invert(value_, Modulus); }

private:
    // Takes a number in [-Modulus, Modulus), in two's complement.
    constexpr ModInt& wrap(std::uint32_t number) {
        value_ = number + (Modulus & -(number >> 31));
        return *this;
    }

    // An x with number * x = 1 (mod modulus), by Euclid's algorithm.
    static constexpr long long invert(long long number, long long modulus) {
        if (modulus == 1) return 0;
        assert(number != 0 && "not coprime to the modulus");
        return (1 - modulus * invert(modulus % number, number)) / number;
    }

    std::uint32_t value_ = 0;
};

using Mod998244353 = ModInt<998'244'353>;
using Mod1000000007 = ModInt<1'000'000'007>;

}  // namespace rt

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
// END TEMPLATE

int main() {
    int rounds, reversals;
    std::cin >> rounds >> reversals;
    const rt::Binomial<rt::Mod1000000007> binomial(rounds);
    rt::Mod1000000007 seats = 0;
    for (int used = 0; used <= std::min(reversals, rounds); ++used) {
        seats += binomial.choose(rounds, used);
    }
    std::cout << seats.value() << '\n';
}
