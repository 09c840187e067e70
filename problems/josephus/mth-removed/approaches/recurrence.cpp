// Undoes the removals one at a time. O(m) a test: too slow when only k is small.
#include <iostream>

long long removed(long long n, long long m, long long k) {
    long long seat = -1;
    for (long long size = n - m + 1; size <= n; ++size) seat = (seat + k) % size;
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
