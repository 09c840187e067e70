// Validator: one number.
#include <cstdio>

int main() {
    long long n = 0;
    if (std::scanf("%lld", &n) != 1) return 1;
    return 1 <= n && n <= 100 && std::getchar() == '\n' && std::getchar() == EOF ? 42 : 43;
}
