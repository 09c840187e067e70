// Flight Routes Check: city 1 must reach every city, and every city must reach it. O(n + m).
#include <bits/stdc++.h>
using namespace std;

// A city that city 1 does not reach, or 0 if there is none.
int unreached(const vector<vector<int>>& flights) {
    vector<bool> seen(flights.size());
    seen[1] = true;
    for (vector<int> waiting = {1}; !waiting.empty();) {
        const int city = waiting.back();
        waiting.pop_back();
        for (const int next : flights[city]) {
            if (!seen[next]) waiting.push_back(next);
            seen[next] = true;
        }
    }
    int city = flights.size() - 1;
    while (city > 0 && seen[city]) --city;
    return city;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> flights(n + 1), reversed(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        flights[a].push_back(b);
        reversed[b].push_back(a);
    }
    if (const int to = unreached(flights)) {
        cout << "NO\n1 " << to << '\n';
    } else if (const int from = unreached(reversed)) {
        cout << "NO\n" << from << " 1\n";
    } else {
        cout << "YES\n";
    }
}
