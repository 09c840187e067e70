// Interactor: answers up to 7 guesses.
#include <cstdio>

int main(int /*argc*/, char** argv) {
    int n = 0;
    if (std::fscanf(std::fopen(argv[1], "r"), "%d", &n) != 1) return 1;
    for (int turn = 0, guess = 0; turn < 7 && std::scanf("%4d", &guess) == 1; ++turn) {
        std::printf("%d\n", (n > guess) - (n < guess));
        std::fflush(stdout);
        if (guess == n) return 42;
    }
    return 43;
}
