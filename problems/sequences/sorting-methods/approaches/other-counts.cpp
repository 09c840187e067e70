// Merge sort, real swaps, a tree of maxima, and the largest value behind a larger one. O(n log n).
#include <bits/stdc++.h>
using namespace std;

long long merge_sort(vector<int>& a) {
    if (a.size() < 2) return 0;
    vector<int> left(a.begin(), a.begin() + a.size() / 2), right(a.begin() + a.size() / 2, a.end());
    long long swaps = merge_sort(left) + merge_sort(right);
    for (size_t i = 0, j = 0; i + j < a.size();) {
        if (j == right.size() || (i < left.size() && left[i] < right[j])) {
            a[i + j] = left[i];
            swaps += j;
            ++i;
        } else {
            a[i + j] = right[j];
            ++j;
        }
    }
    return swaps;
}

int main() {
    ios::sync_with_stdio(false);
    int n, longest = 0, highest = 0, to_front = 0, swaps = 0;
    cin >> n;
    vector<int> p(n), tree(n + 1);
    for (int& value : p) {
        cin >> value;
        int length = 1;
        for (int i = value; i > 0; i &= i - 1) length = max(length, tree[i] + 1);
        for (int i = value; i <= n; i += i & -i) tree[i] = max(tree[i], length);
        longest = max(longest, length);
        if (value < highest) to_front = max(to_front, value);
        highest = max(highest, value);
    }
    vector<int> copy = p;
    for (int i = 0; i < n; ++i) {
        for (; copy[i] != i + 1; ++swaps) swap(copy[i], copy[copy[i] - 1]);
    }
    cout << merge_sort(p) << ' ' << swaps << ' ' << n - longest << ' ' << to_front << '\n';
}
