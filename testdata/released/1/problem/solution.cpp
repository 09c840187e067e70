#include <cstdio>

int main() {
    long long first = 0;
    long long second = 0;
    if (std::scanf("%lld %lld", &first, &second) == 2) std::printf("%lld\n", first + second);
}
