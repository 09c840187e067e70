// Goes backwards: the time from a kill to the end is the lowest of the lines s * f + (time after
// that later monster) at the skill factor f. They are kept in a Li Chao tree. O(n log x).
#include <bits/stdc++.h>

#include "li_chao_tree.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> s(n + 1), f(n + 1);
    cin >> f[0];
    for (int i = 1; i <= n; ++i) cin >> s[i];
    for (int i = 1; i <= n; ++i) cin >> f[i];
    rt::LiChaoTree lines(1, f[0] + 1);
    long long rest = 0;
    for (int i = n; i > 0; --i) {
        lines.add_line(s[i], rest);
        rest = *lines.minimum(f[i - 1]);
    }
    cout << rest << '\n';
}
