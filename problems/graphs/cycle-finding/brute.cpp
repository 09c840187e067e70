// Brute force: weighs every cycle from every start.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<pair<int, int>> edges[13];
vector<int> walk;

bool closes(int vertex, long long weight) {
    if (count(walk.begin(), walk.end(), vertex)) return vertex == walk[0] && weight < 0;
    walk.push_back(vertex);
    for (const auto& [to, c] : edges[vertex]) {
        if (closes(to, weight + c)) return true;
    }
    walk.pop_back();
    return false;
}

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 12 || m > 30);
    for (int a, b, c; cin >> a >> b >> c;) edges[a].emplace_back(b, c);
    for (int start = n; start >= 1; --start) {
        if (!closes(start, 0)) continue;
        cout << "YES\n";
        for (const int vertex : walk) cout << vertex << ' ';
        cout << start << '\n';
        return 0;
    }
    cout << "NO\n";
}
