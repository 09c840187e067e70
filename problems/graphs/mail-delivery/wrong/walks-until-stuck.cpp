// Walks along unused streets, and gives up if it gets stuck before it has used them all.
#include <bits/stdc++.h>
using namespace std;

int main() {
    size_t n, m;
    cin >> n >> m;
    vector<set<int>> streets(n + 1);
    for (size_t i = 0; i < m; ++i) {
        int a, b;
        cin >> a >> b;
        streets[a].insert(b);
        streets[b].insert(a);
    }
    vector<int> route = {1};
    for (int here = 1; !streets[here].empty(); here = route.back()) {
        route.push_back(*streets[here].begin());
        streets[here].erase(route.back());
        streets[route.back()].erase(here);
    }
    if (route.size() != m + 1 || route.back() != 1) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (size_t i = 0; i <= m; ++i) cout << route[i] << (i < m ? ' ' : '\n');
}
