// Brute force: rebuilds the whole table, by putting the last column in front and sorting.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string last;
    cin >> last;
    const int rows = last.size();
    toolkit::give_up_if(rows > 300);
    vector<string> table(rows);
    for (int width = 0; width < rows; ++width) {
        for (int row = 0; row < rows; ++row) table[row] = last[row] + table[row];
        sort(table.begin(), table.end());
    }
    cout << table[0].substr(1) << '\n';
}
