// Always takes the smallest course that is available.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> after(n + 1);
    vector<int> missing(n + 1);
    for (int a, b; cin >> a >> b; ++missing[b]) after[a].push_back(b);
    priority_queue<int, vector<int>, greater<>> ready;
    for (int course = 1; course <= n; ++course) {
        if (missing[course] == 0) ready.push(course);
    }
    while (!ready.empty()) {
        const int course = ready.top();
        ready.pop();
        cout << course << ' ';
        for (const int later : after[course]) {
            if (--missing[later] == 0) ready.push(later);
        }
    }
    cout << '\n';
}
