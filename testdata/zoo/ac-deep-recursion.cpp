// A million frames, far more than the usual 8 MiB of stack.
#include <cstdio>

int descend(int depth) {
    volatile char frame[64] = {};
    return depth == 0 ? 3 : descend(depth - 1) + frame[depth % 64];
}

int main() { std::printf("%d\n", descend(1'000'000)); }
