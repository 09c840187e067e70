// Searches from each city for a way back to it, until its component has shown a cycle. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> requests(n + 1), both_ways(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        if (a == b) continue;
        requests[a].push_back(b);
        both_ways[a].push_back(b);
        both_ways[b].push_back(a);
    }
    vector<int> seen_from(n + 1);
    const auto on_cycle = [&](int start) {
        vector<int> reached{start};
        for (size_t i = 0; i < reached.size(); ++i) {
            for (const int to : requests[reached[i]]) {
                if (to == start) return true;
                if (exchange(seen_from[to], start) != start) reached.push_back(to);
            }
        }
        return false;
    };
    vector<int> placed(n + 1);
    int flights = n;
    for (int city = 1; city <= n; ++city) {
        if (exchange(placed[city], 1)) continue;
        vector<int> part{city};
        for (size_t i = 0; i < part.size(); ++i) {
            for (const int to : both_ways[part[i]]) {
                if (!exchange(placed[to], 1)) part.push_back(to);
            }
        }
        flights -= none_of(part.begin(), part.end(), on_cycle);
    }
    cout << flights << '\n';
}
