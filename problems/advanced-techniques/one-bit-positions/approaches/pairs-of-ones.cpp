// Lists the positions of the ones, and tries every pair. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    vector<int> ones, pairs(n);
    for (int i = 0; i < n; ++i) {
        if (s[i] == '0') continue;
        for (const int j : ones) ++pairs[i - j];
        ones.push_back(i);
    }
    for (int d = 1; d < n; ++d) cout << pairs[d] << (d < n - 1 ? ' ' : '\n');
}
