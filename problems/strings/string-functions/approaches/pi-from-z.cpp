// The longest match that ends at a position is the one that starts first. O(n).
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
    for (int i = 1, start = 1; i < n; ++i) {
        while (start <= i && start + z[start] <= i) ++start;
        pi[i] = i + 1 - start;
    }
    rt::FastWriter out;
    out.line(z);
    out.line(pi);
}
