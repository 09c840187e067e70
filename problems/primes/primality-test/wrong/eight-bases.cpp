// Wrong: Miller-Rabin with the primes up to 19 as bases, which is exact only below 3.4 * 10^14.
#include <iostream>

bool passes(unsigned long long n, unsigned base) {
    const int twos = __builtin_ctzll(n - 1);
    __uint128_t power = 1;
    for (int bit = 59; bit >= twos; --bit) power = power * power * (n >> bit & 1 ? base : 1) % n;
    if (power == 1) return true;
    for (int step = 0; step < twos; ++step, power = power * power % n) {
        if (power == n - 1) return true;
    }
    return false;
}

bool looks_prime(unsigned long long n) {
    if (n == 1) return false;
    for (const unsigned base : {2, 3, 5, 7, 11, 13, 17, 19}) {
        if (n % base == 0) return n == base;
        if (!passes(n, base)) return false;
    }
    return true;
}

int main() {
    int queries;
    std::cin >> queries;
    for (long long n; queries-- > 0 && std::cin >> n;)
        std::cout << (looks_prime(n) ? "Yes\n" : "No\n");
}
