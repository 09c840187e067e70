// Uses the formula with rows and columns counted from 1.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    for (int row = 1; row <= n; ++row) {
        for (int column = 1; column <= n; ++column) cout << (row ^ column) << ' ';
        cout << '\n';
    }
}
