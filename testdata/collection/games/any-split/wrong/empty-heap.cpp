// Wrong: leaves a heap empty.
#include <cstdio>

int main() {
    long long n = 0;
    if (std::scanf("%lld", &n) != 1) return 1;
    std::printf("%lld %lld\n", 0LL, n);
}
