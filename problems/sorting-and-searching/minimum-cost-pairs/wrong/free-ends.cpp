// Takes the gap beyond either end for 0 when it merges.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n), before(n), after(n);
    vector<long long> gap(n);
    for (int& value : x) cin >> value;
    sort(x.begin(), x.end());
    priority_queue<pair<long long, int>, vector<pair<long long, int>>, greater<>> heap;
    for (int i = 0; i < n; ++i) {
        after[i] = (i + 1) % n;
        before[after[i]] = i;
        gap[i] = abs(x[after[i]] - x[i]);
        if (i < n - 1) heap.emplace(gap[i], i);
    }
    gap[n - 1] = 0;
    vector<bool> removed(n);
    long long total = 0;
    for (int k = 1; k <= n / 2; ++k) {
        while (removed[heap.top().second]) heap.pop();
        const int i = heap.top().second, left = before[i], right = after[i];
        heap.pop();
        total += gap[i];
        cout << total << " \n"[k == n / 2];
        gap[i] = gap[left] - gap[i] + gap[right];
        heap.emplace(gap[i], i);
        removed[left] = removed[right] = true;
        before[i] = before[left];
        after[i] = after[right];
        after[before[i]] = before[after[i]] = i;
    }
}
