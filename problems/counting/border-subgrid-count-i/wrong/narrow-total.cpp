// Adds up the answers in 32 bits.
#include <bits/stdc++.h>
using namespace std;

const int kMax = 3000, kGroup = 16;
struct Corner {
    short ahead, behind, letter;
};
Corner table[kMax / kGroup + 1][kMax][kGroup];
Corner& corner(unsigned diagonal, int row) {
    return table[diagonal / kGroup][row][diagonal % kGroup];
}

void find_hooks(const vector<string>& grid, int step, short Corner::* hook) {
    const int n = grid.size(), start = step > 0 ? 0 : n - 1;
    int vertical[kMax] = {};
    for (int r = start; 0 <= r && r < n; r += step) {
        const char *row = grid[r].data(), *before = grid[r == start ? r : r - step].data();
        for (int c = start, level = 0; 0 <= c && c < n; c += step) {
            level = (c != start && row[c - step] == row[c]) * level + 1;
            vertical[c] = (before[c] == row[c]) * vertical[c] + 1;
            Corner& cell = corner(c >= r ? c - r : c - r + n, r);
            cell.*hook = min(level, vertical[c]);
            cell.letter = row[c] - 'A';
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    find_hooks(grid, 1, &Corner::behind);
    find_hooks(grid, -1, &Corner::ahead);
    vector<unsigned> total(k);
    for (int diagonal = 0; diagonal < n; ++diagonal) {
        int first[kMax + 1], next[kMax], tree[kMax / 64 + 1] = {};
        fill_n(first, n + 1, -1);
        uint64_t expired[kMax / 64 + 1] = {};
        for (int j = 0; j < n; ++j) {
            for (int i = first[j]; i >= 0; i = next[i]) {
                expired[i >> 6] |= 1ULL << (i & 63);
                for (int node = i >> 6; node > 0; node -= node & -node) ++tree[node];
            }
            const auto [ahead, behind, letter] = corner(diagonal, j);
            const int from = j - behind + 1, word = from >> 6;
            int squares = behind - __builtin_popcountll(expired[word] >> (from & 63));
            for (int node = word + 1; node <= j >> 6; node += node & -node) squares -= tree[node];
            total[letter] += squares;
            next[j] = first[j + ahead];
            first[j + ahead] = j;
        }
    }
    for (const unsigned count : total) cout << count << '\n';
}
