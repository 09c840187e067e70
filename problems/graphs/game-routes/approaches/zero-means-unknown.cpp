// As memoised.cpp, but a stored 0 looks like no result. Exponential time in dead ends.
#include <bits/stdc++.h>
using namespace std;

int n, m, known[100'001];
vector<int> teleporters[100'001];

int ways_from(int level) {
    if (known[level] != 0) return known[level];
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
