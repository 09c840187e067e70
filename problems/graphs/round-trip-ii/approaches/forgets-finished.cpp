// Marks only the cities on the current path, and so follows every path. Exponential time.
#include <bits/stdc++.h>
using namespace std;

vector<int> flights[100'001], path;
bool on_path[100'001];

bool finds_cycle(int city) {
    path.push_back(city);
    if (exchange(on_path[city], true)) return true;
    for (const int to : flights[city]) {
        if (finds_cycle(to)) return true;
    }
    on_path[city] = false;
    path.pop_back();
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) flights[a].push_back(b);
    for (int city = 1; city <= n; ++city) {
        if (!finds_cycle(city)) continue;
        path.erase(path.begin(), find(path.begin(), path.end(), path.back()));
        cout << path.size() << '\n';
        for (const int stop : path) cout << stop << ' ';
        return 0;
    }
    cout << "IMPOSSIBLE\n";
}
