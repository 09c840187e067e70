#include <stdio.h>

#include "best.h"

int main(int argc, char** argv) {
    FILE* file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!file) return 1;
    int scores[100], count = 0;
    while (count < 100 && fscanf(file, "%d", &scores[count]) == 1) ++count;
    printf("%d\n", best(scores, count));
}
