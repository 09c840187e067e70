// Pairs top right with bottom left corners. Each rising diagonal keeps its usable top
// corners as bits, with a count for every 64 of them. O(n^3 / 64).
#include <bits/stdc++.h>
using namespace std;

const int kMax = 3000;
short down_left[kMax][kMax], up_right[kMax][kMax];  // by row and column

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    vector<int> vertical(n);
    for (int r = n - 1; r >= 0; --r) {
        for (int c = 0, run = 0; c < n; ++c) {
            run = (c > 0 && grid[r][c - 1] == grid[r][c]) * run + 1;
            vertical[c] = (r + 1 < n && grid[r + 1][c] == grid[r][c]) * vertical[c] + 1;
            down_left[r][c] = min(run, vertical[c]);
        }
    }
    for (int r = 0; r < n; ++r) {
        for (int c = n - 1, run = 0; c >= 0; --c) {
            run = (c + 1 < n && grid[r][c + 1] == grid[r][c]) * run + 1;
            vertical[c] = (r > 0 && grid[r - 1][c] == grid[r][c]) * vertical[c] + 1;
            up_right[r][c] = min(run, vertical[c]);
        }
    }
    vector<long long> total(k);
    vector<int> link(n), reach(n), letter(n);
    for (int sum = 0; sum <= 2 * n - 2; ++sum) {
        const int from = max(0, sum - n + 1), to = min(n - 1, sum);
        vector<int> last_use(n, -1);
        for (int r = from; r <= to; ++r) {
            link[r] = exchange(last_use[r + down_left[r][sum - r] - 1], r);
            reach[r] = up_right[r][sum - r];
            letter[r] = grid[r][sum - r] - 'A';
        }
        unsigned long long bits[kMax / 64 + 1] = {};
        int in_block[kMax / 64 + 1] = {};
        for (int r = from; r <= to; ++r) {
            bits[r / 64] |= 1ULL << r % 64;
            ++in_block[r / 64];
            const int top = r - reach[r] + 1;
            int found = __builtin_popcountll(bits[top / 64] >> top % 64);
            for (int block = top / 64 + 1; block <= r / 64; ++block) found += in_block[block];
            total[letter[r]] += found;
            for (int i = last_use[r]; i >= 0; i = link[i]) {
                bits[i / 64] ^= 1ULL << i % 64;
                --in_block[i / 64];
            }
        }
    }
    for (const long long count : total) cout << count << '\n';
}
