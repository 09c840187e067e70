// Counts the moves in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, highest = 0, moves = 0;
    cin >> n;
    while (n--) {
        int x;
        cin >> x;
        highest = max(highest, x);
        moves += highest - x;
    }
    cout << moves << '\n';
}
