// Touches 2 GB, then answers.
#include <cstdio>

int main() {
    constexpr long long kBytes = 2'000'000'000;
    volatile char* memory = new char[kBytes];
    for (long long at = 0; at < kBytes; at += 4096) memory[at] = 3;
    std::printf("%d\n", memory[0]);
}
