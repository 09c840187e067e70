#include <stdio.h>

void main() {
    int a, b;
    scanf("%d %d", &a, &b);
    printf("The average is %d\n", (a + b) / 2);
}
