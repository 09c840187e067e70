// Brute force: repeated addition.
#include <cstdio>

int main() {
    long long n = 0;
    if (std::scanf("%lld", &n) != 1) return 1;
    long long total = 0;
    for (int step = 0; step < n; ++step) total += n;
    std::printf("%lld\n", total);
}
