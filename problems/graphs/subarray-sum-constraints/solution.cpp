// Subarray Sum Constraints: each constraint fixes the difference of two prefix sums. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<vector<pair<int, int>>> edges;  // to which prefix, and how much greater it is
vector<optional<long long>> prefix;

bool assign(int at, long long sum) {
    if (prefix[at]) return *prefix[at] == sum;
    prefix[at] = sum;
    for (const auto& [to, rise] : edges[at]) {
        if (!assign(to, sum + rise)) return false;
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    edges.resize(n + 1);
    prefix.resize(n + 1);
    while (m--) {
        int l, r, s;
        cin >> l >> r >> s;
        edges[l - 1].emplace_back(r, s);
        edges[r].emplace_back(l - 1, -s);
    }
    for (int i = 0; i <= n; ++i) {
        if (!prefix[i] && !assign(i, 0)) {
            cout << "NO\n";
            return 0;
        }
    }
    cout << "YES\n";
    for (int i = 1; i <= n; ++i) cout << *prefix[i] - *prefix[i - 1] << ' ';
    cout << '\n';
}
