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
        bool some_lack = false;
        for (int r = 0; r + w <= n; ++r) {
            int* const row = mask[r];
            for (int c = 0, least = w; c + w <= n; ++c) {
                const int own = row[c], room = n - max(r, c), most = min(2 * w - 1, room);
                const auto letters = [&](int side) {
                    const int shift = side - w;
                    return own | row[c + shift] | mask[r + shift][c] | mask[r + shift][c + shift];
                };
                if (own == all) {
                    total += most - w + 1;
                    least = w;
                    continue;
                }
                some_lack = true;
                if (2 * w <= room && (row[c] = letters(2 * w)) != all) {
                    least = 2 * w;
                    continue;
                }
                row[c] = own;
                least = max(least - 1, w);
                while (least <= most && letters(least) != all) ++least;
                total += max(most - least + 1, 0);
                row[c] = all;  // right wherever a square of side 2 w fits
            }
        }
        if (some_lack) continue;
        for (int side = 2 * w; side <= n; ++side) total += (n - side + 1) * (n - side + 1);
        break;
    }
    cout << total << '\n';
}
