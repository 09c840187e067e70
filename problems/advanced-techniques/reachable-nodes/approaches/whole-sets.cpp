// Keeps every node's whole set, by a depth-first search that remembers. A node's bit is the time at
// which it was finished, so its set needs no later bits. O(n (n + m) / 64), and n^2 / 2 bits.
#include <bits/stdc++.h>
using namespace std;

vector<int> successors[50'001];
vector<uint64_t> reach[50'001];
int finished;

void find_set(int v) {
    if (!reach[v].empty()) return;
    for (const int next : successors[v]) find_set(next);
    vector<uint64_t> bits(finished / 64 + 1);
    bits.back() = uint64_t{1} << finished++ % 64;
    for (const int next : successors[v]) {
        transform(reach[next].begin(), reach[next].end(), bits.begin(), bits.begin(), bit_or<>());
    }
    reach[v].swap(bits);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m, a, b;
    cin >> n >> m;
    while (m-- && cin >> a >> b) successors[a].push_back(b);
    for (int v = 1; v <= n; ++v) {
        find_set(v);
        int total = 0;
        for (const uint64_t word : reach[v])
            total += word == ~uint64_t{0} ? 64 : word ? popcount(word) : 0;
        cout << total << (v < n ? ' ' : '\n');
    }
}
