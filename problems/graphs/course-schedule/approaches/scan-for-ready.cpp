// Looks through all the courses for a ready one at every step. O(n^2 + m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> later(n + 1);
    vector<int> waits_for(n + 1), order;
    for (int a, b; cin >> a >> b; ++waits_for[b]) later[a].push_back(b);
    for (int step = 0; step < n; ++step) {
        int ready = 0;
        for (int course = 1; course <= n; ++course) {
            if (waits_for[course] == 0) ready = course;
        }
        if (ready == 0) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
        order.push_back(ready);
        waits_for[ready] = -1;
        for (const int course : later[ready]) --waits_for[course];
    }
    for (const int course : order) cout << course << ' ';
}
