// Takes the machine that finishes next from a heap, t times. O(t log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, t;
    cin >> n >> t;
    vector<int> seconds(n);
    for (int& value : seconds) cin >> value;
    priority_queue<pair<long long, int>> machines;  // minus the next finishing time, and k
    for (const int k : seconds) machines.emplace(-k, k);
    while (--t) {
        const auto [negated, k] = machines.top();
        machines.pop();
        machines.emplace(negated - k, k);
    }
    cout << -machines.top().first << '\n';
}
