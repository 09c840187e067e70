// Compares each rotation with the best so far, and skips none. O(n^2) on aaa...ab.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    s += s;
    int best = 0;
    for (int i = 1; i < n; ++i) {
        if (s.compare(i, n, s, best, n) < 0) best = i;
    }
    cout << s.substr(best, n) << '\n';
}
