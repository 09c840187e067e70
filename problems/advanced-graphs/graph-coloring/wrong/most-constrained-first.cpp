// DSatur: takes the vertex that sees the most colours, then the one with the most neighbours, and
// gives it the first free colour.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> from(n);
    for (int a, b; m-- && cin >> a >> b;)
        from[a - 1].push_back(b - 1), from[b - 1].push_back(a - 1);
    vector<int> colour(n);
    vector<set<int>> seen(n);
    const auto urgency = [&](int v) { return tuple(!colour[v], seen[v].size(), from[v].size()); };
    for (int round = 0; round < n; ++round) {
        int vertex = 0;
        for (int v = 1; v < n; ++v) {
            if (urgency(v) > urgency(vertex)) vertex = v;
        }
        for (colour[vertex] = 1; seen[vertex].count(colour[vertex]);) ++colour[vertex];
        for (const int to : from[vertex]) seen[to].insert(colour[vertex]);
    }
    cout << *max_element(colour.begin(), colour.end()) << '\n';
    for (const int c : colour) cout << c << ' ';
}
