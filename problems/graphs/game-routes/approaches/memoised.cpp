// Counts the ways from each level to n by a recursion that stores its results. O(n + m).
#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<int> teleporters[100'001], known(100'001, -1);

int ways_from(int level) {
    if (known[level] != -1) return known[level];
    long long ways = level == n;
    for (const int to : teleporters[level]) ways += ways_from(to);
    return known[level] = ways % 1'000'000'007;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) teleporters[a].push_back(b);
    cout << ways_from(1) << '\n';
}
