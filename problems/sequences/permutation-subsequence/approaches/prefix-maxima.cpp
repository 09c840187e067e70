// The usual table at its matching cells only, with its rows in a Fenwick tree. O(n log m + m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> a(n), place(max(n, m) + 1), length(n + 1), tree(m + 1);
    for (int& value : a) cin >> value;
    for (int j = 1; j <= m; ++j) {
        int value;
        cin >> value;
        place[value] = j;
    }
    for (const int value : a) {
        if (value > m) continue;
        int& own = length[value];
        for (int j = place[value]; j > 0; j &= j - 1) own = max(own, tree[j] + 1);
        for (int j = place[value]; j <= m; j += j & -j) tree[j] = max(tree[j], own);
    }
    vector<int> common(*max_element(length.begin(), length.end()));
    for (int i = n - 1, wanted = common.size(), before = m + 1; wanted > 0; --i) {
        if (length[a[i]] != wanted || place[a[i]] > before) continue;
        common[--wanted] = a[i];
        before = place[a[i]];
    }
    cout << common.size() << '\n';
    for (const int value : common) cout << value << ' ';
    cout << '\n';
}
