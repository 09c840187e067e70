// Hires the best programmers, then adds artists by the best augmenting path: a new artist, or a
// programmer who changes jobs and is replaced. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int a, b, n;
    cin >> a >> b >> n;
    vector<int> x(n), y(n), hired(n);
    priority_queue<pair<int, int>> by_x, by_y, by_gain;
    for (int i = 0; i < n; ++i) {
        cin >> x[i] >> y[i];
        by_x.emplace(x[i], i);
        by_y.emplace(y[i], i);
    }
    const auto best_free = [&](auto& heap) {
        while (hired[heap.top().second]) heap.pop();
        return heap.top().second;
    };
    long long sum = 0;
    const auto hire_programmer = [&](int i) {
        hired[i] = true;
        sum += x[i];
        by_gain.emplace(y[i] - x[i], i);
    };
    while (a--) hire_programmer(best_free(by_x));
    while (b--) {
        const int programmer = best_free(by_x), artist = best_free(by_y);
        if (!by_gain.empty() && by_gain.top().first + x[programmer] > y[artist]) {
            sum += by_gain.top().first;
            by_gain.pop();
            hire_programmer(programmer);
        } else {
            hired[artist] = true;
            sum += y[artist];
        }
    }
    cout << sum << '\n';
}
