// Convolution: the product of two polynomials modulo 998244353.
// Evaluate at roots of unity, multiply and interpolate. O((n + m) log(n + m)).
#include <iostream>
#include <vector>

// BEGIN TEMPLATE ntt.hpp
// Multiplies polynomials modulo 998244353 by the number-theoretic transform. The product has
// n + m - 1 coefficients, at most 2^23, or none if a factor has none. O((n + m) log(n + m)).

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

// Takes coefficients as Mod998244353 or as any integers, and returns them in the same type, which
// must be able to hold [0, 998244353).
template <class Coefficient>
std::vector<Coefficient> convolution(const std::vector<Coefficient>& one,
                                     const std::vector<Coefficient>& other) {
    using Mod = Mod998244353;
    if (one.empty() || other.empty()) return {};
    assert(one.size() + other.size() - 1 <= (1U << 23));
    const int length = static_cast<int>(one.size() + other.size() - 1);
    int size = 1;
    while (size < length) size *= 2;

    // The powers of a root of unity of order `size`, with their exponents' bits reversed.
    const auto roots_from = [size](Mod generator) {
        std::vector<Mod> roots(size / 2 + 1, 1);
        for (int known = 1; known < size / 2; known *= 2) {
            const Mod step = generator.pow((Mod::kModulus - 1) / (4 * known));
            for (int i = 0; i < known; ++i) roots[known + i] = roots[i] * step;
        }
        return roots;
    };
    // A block holds a remainder modulo x^(2 half) - root^2. The forward butterfly splits it into
    // the remainders modulo x^half - root and x^half + root; the inverse one joins them, doubled.
    std::vector<Mod> roots = roots_from(3);
    const auto sweep = [&](std::vector<Mod>& values, int half, auto butterfly) {
        for (int begin = 0, block = 0; begin < size; begin += 2 * half, ++block) {
            const Mod root = roots[block];
            for (int i = begin; i < begin + half; ++i) butterfly(values[i], values[i + half], root);
        }
    };
    const auto evaluate = [&](const std::vector<Coefficient>& coefficients) {
        std::vector<Mod> values(coefficients.begin(), coefficients.end());
        values.resize(size);
        for (int half = size / 2; half >= 1; half /= 2) {
            sweep(values, half, [](Mod& low, Mod& high, Mod root) {
                const Mod turned = high * root;
                high = low - turned;
                low += turned;
            });
        }
        return values;
    };

    std::vector<Mod> product = evaluate(one);
    const std::vector<Mod> factor = evaluate(other);
    const Mod scale = Mod(size).inverse();
    for (int i = 0; i < size; ++i) product[i] *= factor[i] * scale;
    roots = roots_from(Mod(3).inverse());
    for (int half = 1; half < size; half *= 2) {
        sweep(product, half, [](Mod& low, Mod& high, Mod root) {
            const Mod difference = low - high;
            low += high;
            high = difference * root;
        });
    }
    std::vector<Coefficient> result(length);
    for (int i = 0; i < length; ++i) result[i] = product[i].value();
    return result;
}

}  // namespace rt
// END TEMPLATE

std::vector<int> read_coefficients(int count) {
    std::vector<int> coefficients(count);
    for (int& coefficient : coefficients) std::cin >> coefficient;
    return coefficients;
}

int main() {
    std::ios::sync_with_stdio(false);
    int n, m;
    std::cin >> n >> m;
    const std::vector<int> a = read_coefficients(n);
    const std::vector<int> b = read_coefficients(m);
    const char* separator = "";
    for (const int coefficient : rt::convolution(a, b)) {
        std::cout << separator << coefficient;
        separator = " ";
    }
    std::cout << '\n';
}
