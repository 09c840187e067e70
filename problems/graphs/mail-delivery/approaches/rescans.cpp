// Hierholzer's algorithm, but every visit goes through all the crossing's streets again. O(n m).
#include <bits/stdc++.h>
using namespace std;

vector<pair<int, int>> streets[100'001];
bool used[200'000];
vector<int> route;

void walk(int crossing) {
    for (const auto& [next, number] : streets[crossing]) {
        if (used[number]) continue;
        used[number] = true;
        walk(next);
    }
    route.push_back(crossing);
}

int main() {
    ios::sync_with_stdio(false);
    size_t n, m;
    cin >> n >> m;
    for (size_t number = 0; number < m; ++number) {
        int a, b;
        cin >> a >> b;
        streets[a].emplace_back(b, number);
        streets[b].emplace_back(a, number);
    }
    if (all_of(streets, end(streets), [](const auto& list) { return list.size() % 2 == 0; }))
        walk(1);
    if (route.size() != m + 1) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (size_t i = 0; i <= m; ++i) cout << route[i] << (i < m ? ' ' : '\n');
}
