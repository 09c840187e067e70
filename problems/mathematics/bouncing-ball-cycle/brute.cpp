// Brute force: moves the ball until it is back, and marks its cells.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int t;
    cin >> t;
    for (long long n, m, work = 0; t-- && cin >> n >> m;) {
        work += n * m;
        toolkit::give_up_if(work > 10'000'000);
        vector<char> seen(n * m);
        int row = 0, column = 0, down = 1, right = 1, steps = 0;
        do {
            seen[row * m + column] = 1;
            row += down;
            column += right;
            if (row == 0 || row == n - 1) down = -down;
            if (column == 0 || column == m - 1) right = -right;
            ++steps;
        } while (row > 0 || column > 0);
        cout << steps << ' ' << count(seen.begin(), seen.end(), 1) << '\n';
    }
}
