// Course Schedule: Kahn's algorithm, with the answer itself as the queue. O(n + m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> later(n + 1);
    vector<int> waits_for(n + 1), order;
    while (m--) {
        int a, b;
        cin >> a >> b;
        later[a].push_back(b);
        ++waits_for[b];
    }
    for (int course = 1; course <= n; ++course) {
        if (waits_for[course] == 0) order.push_back(course);
    }
    for (size_t taken = 0; taken < order.size(); ++taken) {
        for (const int course : later[order[taken]]) {
            if (--waits_for[course] == 0) order.push_back(course);
        }
    }
    if (static_cast<int>(order.size()) < n) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    for (const int course : order) cout << course << ' ';
    cout << '\n';
}
