// Brute force: tries every set of squares to land on, and checks that no move is longer than 6.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, count = 0;
    cin >> n;
    toolkit::give_up_if(n > 20);
    for (int landed = 1 << (n - 1); landed < 1 << n; ++landed) {
        int previous = 0, longest = 0;
        for (int square = 1; square <= n; ++square) {
            if (landed >> (square - 1) & 1)
                longest = max(longest, square - exchange(previous, square));
        }
        count += longest <= 6;
    }
    cout << count << '\n';
}
