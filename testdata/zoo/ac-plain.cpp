// Every program here answers tests/1.in, or fails to, as the start of its name says.
#include <cstdio>

int main() {
    long long a, b;
    while (std::scanf("%lld %lld", &a, &b) == 2) std::printf("%lld\n", a + b);
}
