// The library's shortest paths, on the negated values. O(n (n + m)).
#include <bits/stdc++.h>

#include "bellman_ford.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    rt::WeightedGraph graph(n);
    for (int a, b, x; cin >> a >> b >> x;) graph[a - 1].push_back({b - 1, -x});
    const long long loss = rt::bellman_ford(graph, 0).distance.back();
    cout << (loss == rt::kUnbounded ? -1 : -loss) << '\n';
}
