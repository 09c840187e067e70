// Keeps a list of each component's cities, and moves the shorter list to the longer. O(m + n log
// n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> label(n + 1);
    vector<vector<int>> members(n + 1);
    for (int city = 1; city <= n; ++city) label[city] = city, members[city] = {city};
    size_t largest = 1;
    while (m--) {
        int a, b;
        cin >> a >> b;
        int from = label[a], to = label[b];
        if (members[from].size() > members[to].size()) swap(from, to);
        if (from != to) {
            for (const int city : members[from]) label[city] = to, members[to].push_back(city);
            largest = max(largest, members[to].size());
            --n;
        }
        cout << n << ' ' << largest << '\n';
    }
}
