// Lets the rising line go on beyond its corner.
#include <bits/stdc++.h>

#include "li_chao_tree.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    // Board i's rectangle extends over [left[i], right[i]).
    vector<int> left(n), right(n);
    for (int i = 0; i < n; ++i) {
        for (left[i] = i; left[i] > 0 && x[left[i] - 1] >= x[i];) left[i] = left[left[i] - 1];
    }
    for (int i = n - 1; i >= 0; --i) {
        for (right[i] = i + 1; right[i] < n && x[right[i]] >= x[i];) right[i] = right[right[i]];
    }
    const int windows = n - k + 1;
    rt::LiChaoTree tree(0, windows);  // it finds minima, so the areas are negated
    const auto add = [&](int begin, int end, long long slope, long long intercept) {
        tree.add_segment(clamp(begin, 0, windows), clamp(end, 0, windows), -slope, -intercept);
    };
    for (int i = 0; i < n; ++i) {
        const long long height = x[i];
        const int l = left[i], r = right[i], top = min(l, r - k), fall = max(l, r - k);
        add(0, windows, height, height * (k - l));
        add(top, fall, 0, height * min(k, r - l));
        add(fall, r, -height, height * r);
    }
    for (int s = 0; s < windows; ++s) cout << -*tree.minimum(s) << " \n"[s == windows - 1];
}
