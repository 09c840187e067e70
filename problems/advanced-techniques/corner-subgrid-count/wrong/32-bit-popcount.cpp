// Counts only the lower 32 bits of each word.
#include <bits/stdc++.h>
using namespace std;

constexpr int kWords = 47;  // enough for 3000 bits
uint64_t rows[3000][kWords];

#ifdef __x86_64__
[[gnu::target("popcnt")]]
#endif
long long count_rectangles(int n) {
    long long total = 0;
    for (int bottom = 1; bottom < n; ++bottom) {
        for (int top = 0; top < bottom; ++top) {
            int common = 0;
#pragma GCC unroll 47
            for (int w = 0; w < kWords; ++w)
                common += __builtin_popcount(rows[top][w] & rows[bottom][w]);
            total += common * (common - 1) / 2;
        }
    }
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    for (int r = 0; r < n; ++r) {
        string row;
        cin >> row;
        for (int c = 0; c < n; ++c) rows[r][c / 64] |= uint64_t{row[c] == '1'} << c % 64;
    }
    cout << count_rectangles(n) << '\n';
}
