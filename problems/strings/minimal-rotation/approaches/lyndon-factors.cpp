// Duval's algorithm splits the doubled string into Lyndon words. The answer starts at the last run
// of equal factors that begins in the first half. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    s += s;
    int start = 0;
    for (int i = 0; i < n;) {
        start = i;
        int twin = i, next = i + 1;
        for (; next < 2 * n && s[twin] <= s[next]; ++next) twin = s[twin] < s[next] ? i : twin + 1;
        while (i <= twin) i += next - twin;
    }
    cout << s.substr(start, n) << '\n';
}
