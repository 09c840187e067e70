// Wrong: starts the recurrence at seat 0, as for the survivor. Names person 1 whenever m = 1.
#include <iostream>

long long removed(long long n, long long m, long long k) {
    long long seat = 0;
    for (long long size = n - m + 2; size <= n; ++size) seat = (seat + k) % size;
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
