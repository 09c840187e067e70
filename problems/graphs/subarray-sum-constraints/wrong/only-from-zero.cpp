// Searches only from the empty prefix, and leaves every prefix that it misses at 0.
#include <bits/stdc++.h>
using namespace std;

vector<pair<int, int>> edges[5001];
long long prefix[5001];
bool seen[5001], consistent = true;

void assign(int at, long long sum) {
    if (!exchange(seen[at], true)) {
        prefix[at] = sum;
        for (const auto& [to, rise] : edges[at]) assign(to, sum + rise);
    }
    consistent &= prefix[at] == sum;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int l, r, s; m-- && cin >> l >> r >> s;) {
        edges[l - 1].emplace_back(r, s);
        edges[r].emplace_back(l - 1, -s);
    }
    assign(0, 0);
    cout << (consistent ? "YES\n" : "NO\n");
    for (int i = 1; consistent && i <= n; ++i) cout << prefix[i] - prefix[i - 1] << ' ';
}
