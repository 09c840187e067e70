// Brute force: tries the arrangements of the numbers in order, up to two million of them.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 5);
    vector<int> cells(n * n);
    for (int i = 0; i < n * n; ++i) cells[i] = i / n + 1;
    int tried = 0;
    do {
        toolkit::give_up_if(++tried > 2'000'000);
        bitset<32> sums;
        for (int i = 0; i < n; ++i) {
            int row = 0, column = 0;
            for (int j = 0; j < n; ++j) {
                row += cells[i * n + j];
                column += cells[j * n + i];
            }
            sums[row] = sums[column] = true;
        }
        if (static_cast<int>(sums.count()) < 2 * n) continue;
        for (int i = 0; i < n * n; ++i) cout << cells[i] << (i % n == n - 1 ? '\n' : ' ');
        return 0;
    } while (next_permutation(cells.begin(), cells.end()));
    cout << "IMPOSSIBLE\n";
}
