// Keeps the borders between runs in a set, and counts the runs of each length. O((n + m) log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    string bits;
    int m;
    cin >> bits >> m;
    const int n = static_cast<int>(bits.size());
    set<int> borders{0, n};
    vector<int> runs(n + 1);
    priority_queue<int> lengths;  // every length that occurs, and some that no longer do
    const auto count_run = [&](int length, int change) {
        if (runs[length] == 0) lengths.push(length);
        runs[length] += change;
    };
    const auto toggle = [&](int border) {
        if (border == 0 || border == n) return;
        const auto [place, added] = borders.insert(border);
        const int left = *prev(place), right = *next(place), change = added ? 1 : -1;
        count_run(border - left, change);
        count_run(right - border, change);
        count_run(right - left, -change);
        if (!added) borders.erase(place);
    };
    count_run(n, 1);
    for (int i = 1; i < n; ++i) {
        if (bits[i - 1] != bits[i]) toggle(i);
    }
    while (m--) {
        int x;
        cin >> x;
        toggle(x - 1);
        toggle(x);
        while (runs[lengths.top()] == 0) lengths.pop();
        cout << lengths.top() << ' ';
    }
    cout << '\n';
}
