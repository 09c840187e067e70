// Keeps the prefix sums in 32 bits, where they wrap around.
#include <bits/stdc++.h>
using namespace std;

vector<pair<int, int>> edges[5001];
unsigned prefix[5001];
bool seen[5001], consistent = true;

void assign(int at, unsigned sum) {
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
    for (int i = 0; i <= n; ++i) {
        if (!seen[i]) assign(i, 0);
    }
    cout << (consistent ? "YES\n" : "NO\n");
    for (int i = 1; consistent && i <= n; ++i) {
        cout << static_cast<int>(prefix[i] - prefix[i - 1]) << ' ';
    }
}
