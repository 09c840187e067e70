// Minimal Rotation: two starts compete, and the loser takes all that it matched with it. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    s += s;
    int best = 0;
    for (int rival = 1; rival < n;) {
        int k = 0;
        while (k < n && s[best + k] == s[rival + k]) ++k;
        if (k == n) break;
        if (s[best + k] < s[rival + k]) {
            rival += k + 1;
        } else {
            best = max(best + k + 1, rival);
            rival = best + 1;
        }
    }
    cout << s.substr(best, n) << '\n';
}
