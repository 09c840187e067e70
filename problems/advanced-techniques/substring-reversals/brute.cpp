// Brute force: copies each range back to front. O(n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    string s;
    cin >> n >> m >> s;
    toolkit::give_up_if(1LL * n * m > 100'000'000);
    while (m--) {
        int a, b;
        cin >> a >> b;
        const string before = s;
        for (int i = a; i <= b; ++i) s[i - 1] = before[a + b - i - 1];
    }
    cout << s << '\n';
}
