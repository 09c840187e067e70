// Prints 100 MB of numbers. On stderr: the peak memory, in KiB, of the process that started it.
#include <unistd.h>

#include <cstdio>

int main() {
    constexpr int kLine = 10, kLines = 10'000;
    static char block[kLine * kLines + 1];
    for (int i = 0; i < kLines; ++i)
        std::sprintf(block + kLine * i, "%d\n", 100'000'000 + i * 7919);
    for (int i = 0; i < 1000; ++i) std::fwrite(block, kLine, kLines, stdout);
    char line[256];
    std::sprintf(line, "/proc/%d/status", getppid());
    std::FILE* status = std::fopen(line, "r");
    for (long kib = 0; status && std::fgets(line, sizeof line, status);) {
        if (std::sscanf(line, "VmHWM: %ld", &kib) == 1) std::fprintf(stderr, "%ld", kib);
    }
}
