// Prints 500 MB.
#include <cstdio>

int main() {
    static char block[1'000'000];
    for (char& letter : block) letter = '3';
    for (int i = 0; i < 500; ++i) std::fwrite(block, 1, sizeof block, stdout);
}
