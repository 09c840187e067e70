// Wrong: misses a power of two itself, first at 2.
#include <cstdio>

int main() {
    long long n = 0;
    if (std::scanf("%lld", &n) != 1) return 1;
    long long power = 1;
    while (2 * power < n) power *= 2;
    std::printf("%lld\n", power);
}
