// Prints the first route that a depth-first search finds.
#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<int> neighbours[100'001], route;
bool seen[100'001];

bool reaches_end(int from) {
    seen[from] = true;
    route.push_back(from);
    if (from == n) return true;
    for (const int to : neighbours[from]) {
        if (!seen[to] && reaches_end(to)) return true;
    }
    route.pop_back();
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) {
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    cout << (reaches_end(1) ? to_string(route.size()) : "IMPOSSIBLE") << '\n';
    for (const int computer : route) cout << computer << ' ';
}
