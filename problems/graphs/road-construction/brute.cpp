// Brute force: searches the whole graph again after each road. O(m (n + m)).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<vector<int>> roads;
vector<bool> seen;

int count_from(int city) {
    if (seen[city]) return 0;
    seen[city] = true;
    int cities = 1;
    for (const int next : roads[city]) cities += count_from(next);
    return cities;
}

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n + m > 2000);
    roads.resize(n + 1);
    while (m--) {
        int a, b, components = 0, largest = 0;
        cin >> a >> b;
        roads[a].push_back(b);
        roads[b].push_back(a);
        seen.assign(n + 1, false);
        for (int city = 1; city <= n; ++city) {
            components += !seen[city];
            largest = max(largest, count_from(city));
        }
        cout << components << ' ' << largest << '\n';
    }
}
