// Any Split: one stone and the rest.
#include <cstdio>

int main() {
    long long n = 0;
    if (std::scanf("%lld", &n) != 1) return 1;
    std::printf("%lld %lld\n", 1LL, n - 1);
}
