// The Baillie-PSW test: the strong test to base 2, then the extra strong Lucas test.
// No composite below 2^64 passes both. O(log n) a number.
#include <cmath>
#include <cstdint>
#include <iostream>
#include <utility>

using Word = std::uint64_t;

// (a * b + addend) mod n.
Word multiply_add(Word a, Word b, Word addend, Word n) {
    return static_cast<Word>((static_cast<__uint128_t>(a) * b + addend) % n);
}

bool passes_base_two(Word n) {
    const int twos = __builtin_ctzll(n - 1);
    Word power = 1;
    for (int bit = 63 - __builtin_clzll(n); bit >= 1; --bit) {
        power = multiply_add(power, power << (n >> bit & 1), 0, n);
        if ((bit == twos && power == 1) || (bit <= twos && power == n - 1)) return true;
    }
    return false;
}

// The Jacobi symbol, for an odd bottom.
int jacobi(Word top, Word bottom) {
    int sign = 1;
    for (top %= bottom; top != 0; top %= bottom) {
        for (; top % 2 == 0; top /= 2) {
            if (bottom % 8 == 3 || bottom % 8 == 5) sign = -sign;
        }
        if (top % 4 == 3 && bottom % 4 == 3) sign = -sign;
        std::swap(top, bottom);
    }
    return bottom == 1 ? sign : 0;
}

// On the sequence V(0) = 2, V(1) = p, V(k + 1) = p V(k) - V(k - 1). n must not be a square.
bool passes_lucas(Word n) {
    Word p = 3;
    while (jacobi(p * p - 4, n) != -1) ++p;
    const int twos = __builtin_ctzll(n + 1);
    Word value = 2;  // V(k), where k is the leading bits of n + 1
    Word next = p;   // V(k + 1)
    for (int bit = 63 - __builtin_clzll(n + 1); bit >= 1; --bit) {
        const bool set = (n + 1) >> bit & 1;
        const Word between = multiply_add(value, next, n - p, n);
        const Word half = set ? next : value;
        const Word doubled = multiply_add(half, half, n - 2, n);
        value = set ? between : doubled;
        next = set ? doubled : between;
        if (bit == twos && (value == 2 || value == n - 2) &&
            multiply_add(p, value, 0, n) == 2 * next % n) {
            return true;
        }
        if (2 <= bit && bit <= twos && value == 0) return true;
    }
    return false;
}

bool is_prime(Word n) {
    for (const Word prime : {2, 3, 5, 7}) {
        if (n % prime == 0) return n == prime;
    }
    const Word root = std::llround(std::sqrt(static_cast<double>(n)));
    return root * root != n && passes_base_two(n) && passes_lucas(n);
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int queries;
    std::cin >> queries;
    for (Word n; queries-- > 0 && std::cin >> n;) std::cout << (is_prime(n) ? "Yes\n" : "No\n");
}
