#include <stdio.h>

int main(void) {
    unsigned long long given;
    if (scanf("%llu", &given) != 1) return 1;
    unsigned n = given, power = 1;
    while (power <= n / 2) power *= 2;
    printf("%u\n", 2 * (n - power) + 1);
}
