// Removes the positions from a linked list, largest value first and leftmost among equals. The left
// neighbour at that moment is the answer. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<pair<int, int>> order;
    vector<int> left(n + 2), right(n + 2);
    for (int i = 1; i <= n; ++i) {
        order.emplace_back(-x[i - 1], i);
        left[i] = i - 1;
        right[i] = i + 1;
    }
    sort(order.begin(), order.end());
    for (const auto& [negated, i] : order) {
        right[left[i]] = right[i];
        left[right[i]] = left[i];
    }
    for (int i = 1; i <= n; ++i) cout << left[i] << ' ';
    cout << '\n';
}
