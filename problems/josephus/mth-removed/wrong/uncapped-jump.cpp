// Wrong: always jumps as far as the next wrap, even when the ring grows beyond n on the way.
#include <iostream>

long long removed(long long n, long long m, long long k) {
    if (k == 1) return m;
    long long size = n - m + 1;
    long long seat = (k - 1) % size;
    while (size < n) {
        const long long steps = (size - 1 - seat) / (k - 1) + 1;
        size += steps;
        seat = (seat + steps * k) % size;
    }
    return seat + 1;
}

int main() {
    int tests;
    std::cin >> tests;
    for (int test = 1; test <= tests; ++test) {
        long long n, m, k;
        std::cin >> n >> m >> k;
        std::cout << "Case #" << test << ": " << removed(n, m, k) << '\n';
    }
}
