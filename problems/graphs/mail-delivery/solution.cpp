// Mail Delivery: an Eulerian circuit by Hierholzer's algorithm. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<pair<int, int>> streets[100'001];  // the other end, and the street's number
bool used[200'000];
vector<int> route;

void walk(int crossing) {
    while (!streets[crossing].empty()) {
        const auto [next, number] = streets[crossing].back();
        streets[crossing].pop_back();
        if (used[number]) continue;
        used[number] = true;
        walk(next);
    }
    route.push_back(crossing);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (int number = 0; number < m; ++number) {
        int a, b;
        cin >> a >> b;
        streets[a].emplace_back(b, number);
        streets[b].emplace_back(a, number);
    }
    bool all_even = true;
    for (const auto& list : streets) all_even &= list.size() % 2 == 0;
    walk(1);
    if (!all_even || static_cast<int>(route.size()) != m + 1) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (int i = 0; i <= m; ++i) cout << route[i] << (i < m ? ' ' : '\n');
}
