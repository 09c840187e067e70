// Raab Game II: orders of turns, times choices of draws, times derangements by score. O(n^2 + t).
#include <bits/stdc++.h>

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
namespace detail {

// The inverse of an odd number modulo 2^32. Each round of Newton's method doubles the right bits.
constexpr std::uint32_t word_inverse(std::uint32_t odd) {
    std::uint32_t inverse = odd;
    for (int round = 0; round < 4; ++round) inverse *= 2 - odd * inverse;
    return inverse;
}

// The inverse of a number in [0, modulus), by the binary gcd: no division and no branch in a step.
constexpr int residue_inverse(int number, int modulus) {
    if (modulus == 1) return 0;
    assert(number != 0 && (number | modulus) % 2 == 1 && "not coprime to the modulus");
    if (modulus % 2 == 0) {
        const long long other = number - residue_inverse(modulus % number, number);
        return static_cast<int>((1 + modulus * other) / number % modulus);
    }
    // Throughout, number * x = a * 2^twos and number * y = b * 2^twos, with a and b odd.
    int twos = __builtin_ctz(number);
    long long a = number >> twos, b = modulus, x = 1, y = 0;
    while (a != b) {
        const long long gap = a - b, mixed = x - y, flip = gap >> 63;  // all ones if a < b
        const int shift = __builtin_ctzll(gap);
        b += gap & flip;
        y = (y + (mixed & flip)) * (1LL << shift);
        a = ((gap ^ flip) - flip) >> shift;
        x = (mixed ^ flip) - flip;
        twos += shift;
    }
    assert(a == 1 && "not coprime to the modulus");
    for (int part = 0; part < 2; ++part) {  // divides by 2^twos, at most 31 bits at a time
        const int shift = (twos + part) / 2;
        const std::uint32_t times = static_cast<std::uint32_t>(x) * word_inverse(modulus);
        x = (x - (times & ((1LL << shift) - 1)) * modulus) >> shift;
    }
    return static_cast<int>(x < 0 ? x + modulus : x);
}

template <class Mod>
constexpr Mod residue_power(Mod square, long long exponent) {
    assert(exponent >= 0);
    if (Mod::modulus() == 1) return square;
    Mod result = Mod::from_reduced(1);
    for (; exponent > 0; exponent /= 2, square *= square) {
        // Multiplying by 1 costs less than a mispredicted branch.
        result *= Mod::from_reduced(1 + ((square.value() - 1) & -static_cast<int>(exponent % 2)));
    }
    return result;
}

}  // namespace detail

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

    // Skips the division, and checks nothing: the number must be in [0, Modulus).
    static constexpr ModInt from_reduced(int number) {
        ModInt result;
        result.value_ = number;
        return result;
    }

    static constexpr int modulus() { return Modulus; }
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
        return detail::residue_power(*this, exponent);
    }
    constexpr ModInt inverse() const {
        return from_reduced(detail::residue_inverse(value(), Modulus));
    }

private:
    // Takes a number in [-Modulus, Modulus), in two's complement.
    constexpr ModInt& wrap(std::uint32_t number) {
        value_ = static_cast<int>(number) < 0 ? number + Modulus : number;
        return *this;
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
using namespace std;

using Mod = rt::Mod1000000007;
int derangements[5001][5001];  // with a arrows up and b down; filled for a + b <= n

int main() {
    int t, largest = 0;
    cin >> t;
    vector<array<int, 3>> tests(t);
    for (auto& [n, a, b] : tests) {
        cin >> n >> a >> b;
        largest = max(largest, n);
    }
    derangements[0][0] = 1;
    for (long long a = 1; a < largest; ++a) {
        int *row = derangements[a], *above = derangements[a - 1];
        for (long long b = 1; a + b <= largest; ++b)
            row[b] = (a * row[b - 1] + b * above[b] + (a + b - 1) * above[b - 1]) % Mod::kModulus;
    }
    const rt::Binomial<Mod> table(largest);
    for (const auto& [n, a, b] : tests) {
        const Mod games = table.factorial(n) * table.choose(n, a + b) * derangements[a][b];
        cout << games.value() << '\n';
    }
}
