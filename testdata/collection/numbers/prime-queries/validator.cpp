// Validator: a count, then that many values.
#include <cstdio>

int main() {
    int count = 0;
    if (std::scanf("%d", &count) != 1 || count < 1 || count > 5000) return 43;
    for (long long value = 0; count > 0; --count) {
        if (std::scanf("%lld", &value) != 1 || value < 2 || value > 5001) return 43;
    }
    return std::getchar() == '\n' && std::getchar() == EOF ? 42 : 43;
}
