#include <cstdio>

long long survivor(long long n) { return n == 1 ? 1 : 2 * survivor(n / 2) + (n % 2 ? 1 : -1); }

int main() {
    long long n;
    if (std::scanf("%lld", &n) == 1) std::printf("%lld\n", survivor(n));
}
