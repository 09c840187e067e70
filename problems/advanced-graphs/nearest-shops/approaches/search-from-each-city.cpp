// Searches from each city, and stops at the first other shop. O(n (n + m)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> has_shop(n + 1), seen_from(n + 1);
    for (int shop; k-- && cin >> shop;) has_shop[shop] = 1;
    vector<vector<int>> roads(n + 1);
    for (int a, b; m-- && cin >> a >> b;) roads[a].push_back(b), roads[b].push_back(a);
    for (int start = 1; start <= n; ++start) {
        queue<pair<int, int>> waiting;
        seen_from[start] = start;
        for (waiting.emplace(start, 0); !waiting.empty(); waiting.pop()) {
            const auto [city, steps] = waiting.front();
            if (has_shop[city] && city != start) break;
            for (const int to : roads[city]) {
                if (exchange(seen_from[to], start) != start) waiting.emplace(to, steps + 1);
            }
        }
        cout << (waiting.empty() ? -1 : waiting.front().second) << ' ';
    }
}
