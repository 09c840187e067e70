// Brute force: moves the ball step by step.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int t;
    cin >> t;
    for (long long n, m, k, work = 0; t-- && cin >> n >> m >> k;) {
        work += k;
        toolkit::give_up_if(work > 30'000'000);
        int row = 1, column = 1, down = 1, right = 1, turns = 0;
        while (k--) {
            row += down;
            column += right;
            const bool floor = row == 1 || row == n, wall = column == 1 || column == m;
            if (floor) down = -down;
            if (wall) right = -right;
            turns += floor || wall;
        }
        cout << row << ' ' << column << ' ' << turns << '\n';
    }
}
