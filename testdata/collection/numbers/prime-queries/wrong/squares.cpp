// Wrong: takes the square of a prime for a prime, first at 4.
#include <cstdio>

int main() {
    int count = 0;
    if (std::scanf("%d", &count) != 1) return 1;
    for (int n = 0; std::scanf("%d", &n) == 1;) {
        bool prime = true;
        for (int divisor = 2; divisor * divisor < n; ++divisor) prime = prime && n % divisor != 0;
        std::puts(prime ? "YES" : "NO");
    }
}
