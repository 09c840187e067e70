// Brute force: tries every reversal, and undoes those that do not help, while the operations last.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 20);
    int operations = 0;
    const auto flip = [&](int first, int last) {
        toolkit::give_up_if(++operations == 4 * n);
        cout << first << ' ' << last << endl;
        int inversions;
        if (!(cin >> inversions) || inversions == 0) exit(0);
        return inversions;
    };
    for (int best = flip(1, 1);;) {
        for (int first = 1; first < n; ++first) {
            for (int last = first + 1; last <= n; ++last) {
                const int now = flip(first, last);
                best = now < best ? now : flip(first, last);
            }
        }
    }
}
