// Fills the order from the back. A tournament tree finds the course for which the fewest others
// wait, and the largest among those. O((n + m) log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> before(n);
    vector<pair<int, int>> best(2 * n);  // minus the waiting courses, and the course
    for (int course = 0; course < n; ++course) best[n + course].second = course;
    for (int a, b; cin >> a >> b;) {
        before[b - 1].push_back(a - 1);
        --best[n + a - 1].first;
    }
    for (int node = n - 1; node >= 1; --node) best[node] = max(best[2 * node], best[2 * node + 1]);
    const auto add = [&](int course, int amount) {
        best[n + course].first += amount;
        for (int node = (n + course) / 2; node >= 1; node /= 2) {
            const auto winner = max(best[2 * node], best[2 * node + 1]);
            if (exchange(best[node], winner) == winner) break;
        }
    };
    vector<int> order(n);
    for (int place = n - 1; place >= 0; --place) {
        order[place] = best[1].second;
        add(order[place], -m - 1);
        for (const int course : before[order[place]]) add(course, 1);
    }
    for (const int course : order) cout << course + 1 << ' ';
    cout << '\n';
}
