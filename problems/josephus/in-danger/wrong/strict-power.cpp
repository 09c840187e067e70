// Wrong: takes the largest power of two strictly below n. Gives 65 for a ring of 64.
#include <cstdio>

int main() {
    for (int n, zeros; std::scanf("%de%d", &n, &zeros) == 2 && n != 0;) {
        while (zeros-- > 0) n *= 10;
        int power = 1;
        while (2 * power < n) power *= 2;
        std::printf("%d\n", 2 * (n - power) + 1);
    }
}
