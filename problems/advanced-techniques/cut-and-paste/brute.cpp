// Brute force: erases the letters and appends them. O(n m).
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
        const string cut = s.substr(a - 1, b - a + 1);
        s.erase(a - 1, cut.size());
        s += cut;
    }
    cout << s << '\n';
}
