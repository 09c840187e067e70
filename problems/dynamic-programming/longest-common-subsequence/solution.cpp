// Longest Common Subsequence: the best length for every pair of prefixes, then a trace. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> a(n), b(m);
    for (int& value : a) cin >> value;
    for (int& value : b) cin >> value;
    vector<vector<int>> longest(n + 1, vector<int>(m + 1));
    for (int i = 1; i <= n; ++i) {
        for (int j = 1; j <= m; ++j) {
            longest[i][j] = a[i - 1] == b[j - 1] ? longest[i - 1][j - 1] + 1
                                                 : max(longest[i - 1][j], longest[i][j - 1]);
        }
    }
    vector<int> common;
    for (int i = n, j = m; longest[i][j] > 0;) {
        if (a[i - 1] == b[j - 1]) {
            common.push_back(a[i - 1]);
            --i;
            --j;
        } else if (longest[i - 1][j] > longest[i][j - 1]) {
            --i;
        } else {
            --j;
        }
    }
    reverse(common.begin(), common.end());
    cout << common.size() << '\n';
    for (const int value : common) cout << value << ' ';
    cout << '\n';
}
