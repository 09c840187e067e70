// A set of positions, a heap of all the lengths so far, and a heap of those that have been cut.
// O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int x, n;
    cin >> x >> n;
    vector<int> lights(n);
    for (int& value : lights) cin >> value;
    set<int> cuts{0, x};
    priority_queue<int> lengths, dead;
    lengths.push(x);
    for (const int light : lights) {
        const auto at = cuts.insert(light).first;
        const int left = *prev(at), right = *next(at);
        lengths.push(light - left);
        lengths.push(right - light);
        dead.push(right - left);
        for (; !dead.empty() && dead.top() == lengths.top(); dead.pop()) lengths.pop();
        cout << lengths.top() << ' ';
    }
    cout << '\n';
}
