// Keeps only 32 bits of a sum in the heap.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    long long base = 0;
    for (int& value : x) {
        cin >> value;
        base += min(value, 0);
        value = abs(value);
    }
    sort(x.begin(), x.end());
    using Subset = pair<int, int>;
    priority_queue<Subset, vector<Subset>, greater<>> heap;
    heap.emplace(base + x[0], 0);
    cout << base;
    while (--k) {
        const auto [sum, last] = heap.top();
        heap.pop();
        cout << ' ' << sum;
        if (last + 1 == n) continue;
        heap.emplace(0LL + sum + x[last + 1], last + 1);
        heap.emplace(0LL + sum + x[last + 1] - x[last], last + 1);
    }
    cout << '\n';
}
