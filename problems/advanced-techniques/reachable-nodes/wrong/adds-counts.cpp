// Adds the counts of the successors, as in a tree.
#include <bits/stdc++.h>
using namespace std;

vector<int> successors[50'001];
unsigned reached[50'001];

unsigned count_from(int v) {
    if (reached[v] > 0) return reached[v];
    reached[v] = 1;
    for (const int next : successors[v]) reached[v] += count_from(next);
    return reached[v];
}

int main() {
    int n, m, a, b;
    cin >> n >> m;
    while (m-- && cin >> a >> b) successors[a].push_back(b);
    for (int v = 1; v <= n; ++v) cout << count_from(v) << (v < n ? ' ' : '\n');
}
