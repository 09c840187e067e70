// Brute force: adds up each coefficient as the statement defines it. O(nm).
#include "brute.hpp"

#include <algorithm>
#include <iostream>
#include <vector>

constexpr long long kModulus = 998'244'353;
constexpr long long kReach = 20'000'000;

int main() {
    std::ios::sync_with_stdio(false);
    long long n, m;
    std::cin >> n >> m;
    toolkit::give_up_if(n * m > kReach);
    std::vector<long long> a(n);
    std::vector<long long> b(m);
    for (long long& coefficient : a) std::cin >> coefficient;
    for (long long& coefficient : b) std::cin >> coefficient;
    for (long long k = 0; k <= n + m - 2; ++k) {
        long long sum = 0;
        for (long long i = std::max(0LL, k - m + 1); i <= std::min(k, n - 1); ++i) {
            sum = (sum + a[i] * b[k - i]) % kModulus;
        }
        std::cout << sum << (k < n + m - 2 ? ' ' : '\n');
    }
}
