// A breadth-first search, which takes a course as soon as any one of its requirements is met.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> later(n + 1);
    vector<int> waits(n + 1), order;
    for (int a, b; cin >> a >> b; waits[b] = 1) later[a].push_back(b);
    for (int course = 1; course <= n; ++course) {
        if (!waits[course]) order.push_back(course);
    }
    for (size_t taken = 0; taken < order.size(); ++taken) {
        for (const int course : later[order[taken]]) {
            if (exchange(waits[course], 0)) order.push_back(course);
        }
    }
    if (static_cast<int>(order.size()) < n) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (const int course : order) cout << course << ' ';
}
