// Counts the squares with a side in [w, 2 w) from the letter masks of those with side w. Along a
// row the least good side drops by at most 1 a step, so a pointer follows it. O(n^2 log n).
#include <bits/stdc++.h>
using namespace std;

int mask[3000][3000];  // by the top left corner

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    for (int r = 0; r < n; ++r) {
        string row;
        cin >> row;
        for (int c = 0; c < n; ++c) mask[r][c] = 1 << (row[c] - 'A');
    }
    const int all = (1 << k) - 1;
    long long total = 0;
    for (int w = 1; w <= n; w *= 2) {
        for (int r = 0; r + w <= n; ++r) {
            for (int c = 0, least = w; c + w <= n; ++c) {
                const auto letters = [&](int side) {
                    const int shift = side - w;
                    return mask[r][c] | mask[r + shift][c] | mask[r][c + shift] |
                           mask[r + shift][c + shift];
                };
                const int most = min(2 * w - 1, n - max(r, c));
                if (mask[r][c] == all) {
                    total += most - w + 1;
                    least = w;
                    continue;
                }
                least = max(least - 1, w);
                while (least <= most && letters(least) != all) ++least;
                total += max(most - least + 1, 0);
                if (max(r, c) + 2 * w <= n) mask[r][c] = letters(2 * w);
            }
        }
    }
    cout << total << '\n';
}
