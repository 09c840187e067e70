// Takes the limit on n to be a limit on the numbers too.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<bitset<101>> in_row(n), in_column(n);
    for (int row = 0; row < n; ++row) {
        for (int column = 0; column < n; ++column) {
            int mex = 0;
            while (mex < 100 && (in_row[row][mex] || in_column[column][mex])) ++mex;
            in_row[row][mex] = in_column[column][mex] = true;
            cout << mex << ' ';
        }
        cout << '\n';
    }
}
