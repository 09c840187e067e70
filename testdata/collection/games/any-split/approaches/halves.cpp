// Splits in the middle.
#include <cstdio>

int main() {
    long long n = 0;
    if (std::scanf("%lld", &n) != 1) return 1;
    std::printf("%lld %lld\n", n / 2, n - n / 2);
}
