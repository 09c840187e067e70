// Checker: two positive sizes that add up to n.
#include <cstdio>

int main(int /*argc*/, char** argv) {
    int n = 0, first = 0, second = 0;
    if (std::fscanf(std::fopen(argv[1], "r"), "%d", &n) != 1) return 1;
    if (std::scanf("%4d %4d", &first, &second) != 2) return 43;
    return first > 0 && second > 0 && first + second == n ? 42 : 43;
}
