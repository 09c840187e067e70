// Kosaraju's algorithm finds the components in topological order. Each keeps the whole set of those
// that reach it, which are all earlier. O(n (n + m) / 64 + q), and n^2 / 2 bits.
#include <bits/stdc++.h>
using namespace std;

vector<int> successors[50'001], predecessors[50'001], finished;
vector<vector<uint64_t>> sources(1);  // components are counted from 1
bool seen[50'001];
int part[50'001];

void explore(int v) {
    if (exchange(seen[v], true)) return;
    for (const int next : successors[v]) explore(next);
    finished.push_back(v);
}

void collect(int v, int current) {
    if (part[v] == 0) {
        part[v] = current;
        for (const int previous : predecessors[v]) collect(previous, current);
    } else if (part[v] != current) {
        const vector<uint64_t>& earlier = sources[part[v]];
        transform(earlier.begin(), earlier.end(), sources[current].begin(),
                  sources[current].begin(), bit_or<>());
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q, a, b;
    cin >> n >> m >> q;
    while (m-- && cin >> a >> b) {
        successors[a].push_back(b);
        predecessors[b].push_back(a);
    }
    for (int v = 1; v <= n; ++v) explore(v);
    for (int i = n - 1; i >= 0; --i) {
        if (part[finished[i]] != 0) continue;
        const int current = sources.size();
        sources.emplace_back(current / 64 + 1).back() = uint64_t{1} << current % 64;
        collect(finished[i], current);
    }
    while (q-- && cin >> a >> b) {
        const bool yes = part[a] <= part[b] && (sources[part[b]][part[a] / 64] >> part[a] % 64 & 1);
        cout << (yes ? "YES\n" : "NO\n");
    }
}
