// Takes only letters as centres, and not the gaps between them.
#include <bits/stdc++.h>

#include "manacher.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    const vector<int> length = rt::manacher(s);
    int best = 1;
    for (int centre = 1; centre < 2 * n; centre += 2) {
        if (length[centre] > length[best]) best = centre;
    }
    cout << s.substr((best - length[best]) / 2, length[best]) << '\n';
}
