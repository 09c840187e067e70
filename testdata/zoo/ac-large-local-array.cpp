// 20 MB on the stack.
#include <cstdio>

int main() {
    volatile char cells[20'000'000];
    for (auto& cell : cells) cell = 3;
    std::printf("%d\n", cells[12345]);
}
