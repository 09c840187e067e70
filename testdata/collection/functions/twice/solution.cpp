// Twice: one multiplication.
int solution(int n) { return 2 * n; }

// BEGIN DRIVER
#include <cstdio>

int main() {
    int n = 0;
    if (std::scanf("%d", &n) != 1) return 1;
    std::printf("%d\n", solution(n));
}
// END DRIVER
