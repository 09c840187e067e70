// Brute force: slides every distance along the string. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    toolkit::give_up_if(n > 10000);
    for (int d = 1; d < n; ++d) {
        int pairs = 0;
        for (int i = 0; i + d < n; ++i) pairs += s[i] == '1' && s[i + d] == '1';
        cout << pairs << (d < n - 1 ? ' ' : '\n');
    }
}
