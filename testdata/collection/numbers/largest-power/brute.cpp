// Brute force: halve from the top.
#include <cstdio>

int main() {
    long long n = 0;
    if (std::scanf("%lld", &n) != 1) return 1;
    long long power = 1LL << 62;
    while (power > n) power /= 2;
    std::printf("%lld\n", power);
}
