// One search collects a weak component, and another looks in it for a back edge. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<int> requests[100'001], either_way[100'001];
bool collected[100'001], seen[100'001], on_path[100'001];

void collect(int city, vector<int>& part) {
    if (exchange(collected[city], true)) return;
    part.push_back(city);
    for (const int other : either_way[city]) collect(other, part);
}

bool finds_cycle(int city) {
    if (exchange(seen[city], true)) return on_path[city];
    on_path[city] = true;
    for (const int to : requests[city]) {
        if (to != city && finds_cycle(to)) return true;
    }
    on_path[city] = false;
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int a, b; cin >> a >> b;) {
        requests[a].push_back(b);
        either_way[a].push_back(b);
        either_way[b].push_back(a);
    }
    size_t flights = 0;
    for (int city = 1; city <= n; ++city) {
        vector<int> part;
        collect(city, part);
        if (!part.empty()) flights += part.size() - none_of(part.begin(), part.end(), finds_cycle);
    }
    cout << flights << '\n';
}
