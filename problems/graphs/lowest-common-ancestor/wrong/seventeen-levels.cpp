// Wrong: binary lifting with jumps of up to 2^16, which cannot climb more than 131071 levels.
#include <vector>

#include "fast_io.hpp"

constexpr int kLevels = 17;

int jump[kLevels][500'000];
int depth[500'000];

int ancestor(int shallow, int deep) {
    const int gap = depth[deep] - depth[shallow];
    if (gap < 0) return ancestor(deep, shallow);
    for (int level = 0; level < kLevels; ++level) {
        if (gap >> level & 1) deep = jump[level][deep];
    }
    if (deep == shallow) return deep;
    for (int level = kLevels; level-- > 0;) {
        if (jump[level][shallow] != jump[level][deep]) {
            shallow = jump[level][shallow];
            deep = jump[level][deep];
        }
    }
    return jump[0][deep];
}

int main() {
    rt::FastReader in;
    int n, queries;
    in >> n >> queries;
    for (int v = 1; v < n; ++v) depth[v] = depth[jump[0][v] = in.read()] + 1;
    for (int level = 1; level < kLevels; ++level) {
        for (int v = 0; v < n; ++v) jump[level][v] = jump[level - 1][jump[level - 1][v]];
    }
    rt::FastWriter out;
    while (queries-- > 0) {
        const int u = in.read();
        out.line(ancestor(u, in.read()));
    }
}
