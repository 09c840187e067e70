// Brute force: tries each length from the greatest down. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    toolkit::give_up_if(n > 500);
    cout << 0;
    for (int i = 2; i <= n; ++i) {
        int k = n - i + 1;
        while (s.substr(i - 1, k) != s.substr(0, k)) --k;
        cout << ' ' << k;
    }
    cout << '\n';
    for (int i = 1; i <= n; ++i) {
        int k = i - 1;
        while (s.substr(i - k, k) != s.substr(0, k)) --k;
        cout << k << ' ';
    }
    cout << '\n';
}
