// Brute force: adds up by recursion.
#include <cstdio>

long long sum(int count) {
    long long value = 0;
    if (count == 0 || std::scanf("%lld", &value) != 1) return 0;
    return value + sum(count - 1);
}

int main() {
    int count = 0;
    if (std::scanf("%d", &count) != 1) return 1;
    std::printf("%lld\n", sum(count));
}
