// K Subset Sums II: m tokens start on the smallest values and move right, the last one first.
// O(n log n + k log k).
#include <bits/stdc++.h>
using namespace std;

struct Choice {
    long long sum;
    int token, place, wall;  // the active token, where it is, and where the next one is
    bool operator<(const Choice& other) const { return sum > other.sum; }
};

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    sort(x.begin(), x.end());
    priority_queue<Choice> heap;
    heap.push({accumulate(x.begin(), x.begin() + m, 0LL), m - 1, m - 1, n});
    while (k--) {
        const auto [sum, token, place, wall] = heap.top();
        heap.pop();
        cout << sum << " \n"[k == 0];
        if (place + 1 < wall) heap.push({sum + x[place + 1] - x[place], token, place + 1, wall});
        if (token > 0 && place > token)
            heap.push({sum + x[token] - x[token - 1], token - 1, token, place});
    }
}
