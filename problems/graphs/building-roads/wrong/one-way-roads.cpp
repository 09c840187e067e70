// Stores each road at its first city only, and so finds too many components.
#include <bits/stdc++.h>
using namespace std;

vector<int> neighbours[100'001];
bool seen[100'001];

void explore(int city) {
    seen[city] = true;
    for (const int to : neighbours[city]) {
        if (!seen[to]) explore(to);
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) neighbours[a].push_back(b);
    vector<int> leaders;
    for (int city = 1; city <= n; ++city) {
        if (!seen[city]) leaders.push_back(city);
        explore(city);
    }
    cout << leaders.size() - 1 << '\n';
    for (size_t i = 1; i < leaders.size(); ++i) cout << 1 << ' ' << leaders[i] << '\n';
}
