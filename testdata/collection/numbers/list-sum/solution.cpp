// List Sum: a running total. No mutant of it reads a variable that was never set.
#include <cstdint>
#include <cstdio>

bool read(int& number) { return std::scanf("%d", &number) == 1; }

int main() {
    int count;
    read(count);
    long long total = 0;
    for (int value; read(value);) total += value;
    std::printf("%jd\n", static_cast<std::intmax_t>(total));
}
