// Pairs top right with bottom left corners. Each rising diagonal keeps its usable top
// corners as bits, with a count for every 64 of them. O(n^3 / 64).
#include <bits/stdc++.h>
using namespace std;

const int kMax = 3000;
struct Hooks {
    short down_left, up_right, letter;
};
Hooks strips[kMax / 16 + 1][kMax][16];  // by row + column modulo n, 16 diagonals together

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    const auto at = [n](int row, unsigned sum) -> Hooks& {
        sum = min(sum, sum - n);
        return strips[sum / 16][row][sum % 16];
    };
    vector<int> vertical(n);
    for (int r = n - 1; r >= 0; --r) {
        const char *row = grid[r].data(), *below = grid[min(r + 1, n - 1)].data();
        for (int c = 0, run = 0; c < n; ++c) {
            run = (c > 0 && row[c - 1] == row[c]) * run + 1;
            vertical[c] = (below[c] == row[c]) * vertical[c] + 1;
            Hooks& cell = at(r, r + c);
            cell.down_left = min(run, vertical[c]);
            cell.letter = row[c] - 'A';
        }
    }
    vertical.assign(n, 0);
    for (int r = 0; r < n; ++r) {
        const char *row = grid[r].data(), *above = grid[max(r - 1, 0)].data();
        for (int c = n - 1, run = 0; c >= 0; --c) {
            run = (row[c + 1] == row[c]) * run + 1;
            vertical[c] = (above[c] == row[c]) * vertical[c] + 1;
            at(r, r + c).up_right = min(run, vertical[c]);
        }
    }
    vector<long long> total(k);
    vector<int> link(n);
    for (int sum = 0; sum < n; ++sum) {
        vector<int> last_use(n, -1);
        unsigned long long bits[kMax / 64 + 1] = {};
        int in_block[kMax / 64 + 1] = {};
        for (unsigned r = 0; r < grid.size(); ++r) {
            const Hooks cell = at(r, sum);
            link[r] = exchange(last_use[r + cell.down_left - 1], r);
            bits[r / 64] |= 1ULL << r % 64;
            ++in_block[r / 64];
            const unsigned top = r - cell.up_right + 1;
            int found = __builtin_popcountll(bits[top / 64] >> top % 64);
            for (unsigned block = top / 64 + 1; block <= r / 64; ++block) found += in_block[block];
            total[cell.letter] += found;
            for (int i = last_use[r]; i >= 0; i = link[i]) {
                bits[i / 64] ^= 1ULL << i % 64;
                --in_block[i / 64];
            }
        }
    }
    for (const long long count : total) cout << count << '\n';
}
