// Brute force: follows every edge from every vertex, and remembers the counts that it has found.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n;
vector<vector<int>> heads;
map<pair<int, int>, long long> known;

long long walks_from(int vertex, int steps) {
    if (steps == 0) return vertex == n;
    if (known.count({vertex, steps})) return known[{vertex, steps}];
    long long walks = 0;
    for (const int head : heads[vertex]) walks += walks_from(head, steps - 1);
    return known[{vertex, steps}] = walks % 1'000'000'007;
}

int main() {
    int m, k;
    cin >> n >> m >> k;
    toolkit::give_up_if(1LL * m * k > 5000);
    heads.resize(n + 1);
    for (int a, b; cin >> a >> b;) heads[a].push_back(b);
    cout << walks_from(1, k) << '\n';
}
