// Clears the lowest bit until one is left.
#include <cstdio>

int main() {
    long long n = 0;
    if (std::scanf("%lld", &n) != 1) return 1;
    while ((n & (n - 1)) != 0) n &= n - 1;
    std::printf("%lld\n", n);
}
