// Falls back to a shorter border only once: `if` in place of `while`.
#include <bits/stdc++.h>

#include "fast_io.hpp"
#include "z_function.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    vector<int> z = rt::z_function(s), pi(n);
    z[0] = 0;
    for (int i = 1; i < n; ++i) {
        int length = pi[i - 1];
        if (length > 0 && s[length] != s[i]) length = pi[length - 1];
        pi[i] = s[length] == s[i] ? length + 1 : 0;
    }
    rt::FastWriter out;
    out.line(z);
    out.line(pi);
}
