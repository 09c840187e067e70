// Jumps to just before t divided by the total speed, and makes the O(n) missing products one by
// one. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, t;
    cin >> n >> t;
    vector<int> seconds(n);
    for (int& value : seconds) cin >> value;
    long double speed = 0;
    for (const int k : seconds) speed += 1.0L / k;
    long long now = max(0.0L, t / speed * (1 - 1e-10L) - 1);
    priority_queue<pair<long long, int>> machines;  // minus the next finishing time, and k
    for (const int k : seconds) {
        t -= now / k;
        machines.emplace(-(now / k + 1) * k, k);
    }
    while (t--) {
        const auto [negated, k] = machines.top();
        machines.pop();
        machines.emplace(negated - k, k);
        now = -negated;
    }
    cout << now << '\n';
}
