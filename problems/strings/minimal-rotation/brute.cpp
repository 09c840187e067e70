// Brute force: writes out every rotation. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    toolkit::give_up_if(n > 10'000);
    string smallest = s;
    for (int i = 1; i < n; ++i) smallest = min(smallest, s.substr(i) + s.substr(0, i));
    cout << smallest << '\n';
}
