// Course Schedule II: the last course is the largest that no other waits for. O(n log n + m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> before(n + 1);
    vector<int> waiting(n + 1), order;
    while (m--) {
        int a, b;
        cin >> a >> b;
        before[b].push_back(a);
        ++waiting[a];
    }
    priority_queue<int> sinks;
    for (int course = 1; course <= n; ++course) {
        if (waiting[course] == 0) sinks.push(course);
    }
    while (!sinks.empty()) {
        order.push_back(sinks.top());
        sinks.pop();
        for (const int course : before[order.back()]) {
            if (--waiting[course] == 0) sinks.push(course);
        }
    }
    reverse(order.begin(), order.end());
    for (const int course : order) cout << course << ' ';
    cout << '\n';
}
