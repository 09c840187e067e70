// Brute force: fills the grid up to the cell, with the numbers used in each row and column.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int y, x, number = 0;
    cin >> y >> x;
    toolkit::give_up_if(max(y, x) > 200);
    vector<bitset<400>> in_row(y), in_column(x);
    for (auto& row : in_row) {
        for (auto& column : in_column) {
            for (number = 0; row[number] || column[number];) ++number;
            row[number] = column[number] = true;
        }
    }
    cout << number << '\n';
}
