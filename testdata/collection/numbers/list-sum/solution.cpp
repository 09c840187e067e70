// List Sum: a running total. No mutant of it overflows a signed type or reads an unset variable.
#include <cstdint>
#include <cstdio>

bool read(int& number) { return std::scanf("%d", &number) == 1; }

int main() {
    int count;
    read(count);
    unsigned long long total = 0;
    for (int value; read(value);) total += value;
    std::printf("%ju\n", static_cast<std::uintmax_t>(total));
}
