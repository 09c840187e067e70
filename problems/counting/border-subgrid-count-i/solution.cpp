// Border Subgrid Count I: on each diagonal, pairs of corners whose hooks reach each other, counted
// with a Fenwick tree. O(n^2 log n).
#include <bits/stdc++.h>
using namespace std;

const int kMax = 3000;
char cells[kMax * kMax];
short ahead[kMax * kMax], behind[kMax * kMax];

// For each cell, how far its letter runs both to the left and upwards.
void find_hooks(int n, short* hook) {
    int up[kMax] = {};
    for (int r = 0, at = 0; r < n; ++r) {
        for (int c = 0, left = 0; c < n; ++c, ++at) {
            left = (c > 0 && cells[at - 1] == cells[at]) * left + 1;
            up[c] = (r > 0 && cells[at - n] == cells[at]) * up[c] + 1;
            hook[at] = min(left, up[c]);
        }
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    for (int r = 0; r < n; ++r) {
        string row;
        cin >> row;
        copy(row.begin(), row.end(), cells + r * n);
    }
    reverse(cells, cells + n * n);
    find_hooks(n, ahead);
    reverse(ahead, ahead + n * n);
    reverse(cells, cells + n * n);
    find_hooks(n, behind);

    vector<long long> total(k);
    for (int shift = 1 - n; shift < n; ++shift) {
        const int length = n - abs(shift), start = shift < 0 ? -shift * n : shift;
        // Cells count from 1. Those that expire at j are first[j], next[first[j]] and so on.
        int first[kMax + 2] = {}, next[kMax + 1], tree[kMax + 1] = {};
        int reach[kMax + 1], letter[kMax + 1];
        for (int i = 1, at = start; i <= length; ++i, at += n + 1) {
            next[i] = exchange(first[i + ahead[at]], i);
            reach[i] = behind[at];
            letter[i] = cells[at] - 'A';
        }
        for (int j = 1; j <= length; ++j) {
            for (int i = first[j]; i > 0; i = next[i]) {
                for (int node = i; node > 0; node -= node & -node) ++tree[node];
            }
            int expired = 0;
            for (int node = j - reach[j] + 1; node < j; node += node & -node) expired += tree[node];
            total[letter[j]] += reach[j] - expired;
        }
    }
    for (const long long count : total) cout << count << '\n';
}
