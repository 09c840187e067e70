// Follows the path from 1 to the cell: as many steps as the answer.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int y, x, row = 1, column = 1;
        cin >> y >> x;
        long long number = 1;
        for (; row != y || column != x; ++number) {
            const bool even = max(row, column) % 2 == 0;
            int& rising = even ? row : column;
            int& falling = even ? column : row;
            if (rising < falling || falling == 1) {
                ++rising;
            } else {
                --falling;
            }
        }
        cout << number << '\n';
    }
}
