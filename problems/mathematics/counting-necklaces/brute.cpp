// Brute force: counts the rows of beads that no rotation makes smaller.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, necklaces = 0;
    cin >> n >> m;
    toolkit::give_up_if(n > 20 || pow(m, n) > 100'000);
    for (int code = 0, rows = lround(pow(m, n)); code < rows; ++code) {
        vector<int> row(n);
        for (int i = 0, rest = code; i < n; ++i, rest /= m) row[i] = rest % m;
        vector<int> turned = row;
        do {
            rotate(turned.begin(), turned.begin() + 1, turned.end());
        } while (turned > row);
        necklaces += turned == row;
    }
    cout << necklaces << '\n';
}
