// Brute force: the rest and one stone.
#include <cstdio>

int main() {
    long long n = 0;
    if (std::scanf("%lld", &n) != 1) return 1;
    std::printf("%lld %lld\n", n - 1, 1LL);
}
