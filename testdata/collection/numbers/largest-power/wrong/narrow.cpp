// Wrong: keeps only 32 bits of n.
#include <cstdio>

int main() {
    long long n = 0;
    if (std::scanf("%lld", &n) != 1) return 1;
    long long power = 1;
    while (2 * power <= static_cast<unsigned>(n)) power *= 2;
    std::printf("%lld\n", power);
}
