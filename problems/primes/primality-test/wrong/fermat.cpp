// Wrong: Fermat's test alone, which a Carmichael number with large factors passes for every base.
#include <iostream>

bool looks_prime(unsigned long long n) {
    for (unsigned base = 2; base < 30 && base < n; ++base) {
        __uint128_t power = 1;
        for (int bit = 59; bit >= 0; --bit) {
            power = power * power * ((n - 1) >> bit & 1 ? base : 1) % n;
        }
        if (power != 1) return false;
    }
    return n > 1;
}

int main() {
    int queries;
    std::cin >> queries;
    for (long long n; queries-- > 0 && std::cin >> n;)
        std::cout << (looks_prime(n) ? "Yes\n" : "No\n");
}
