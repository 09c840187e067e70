// Forgets that the previous element may have been raised.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, previous = 0;
    cin >> n;
    long long moves = 0;
    while (n--) {
        int x;
        cin >> x;
        moves += max(0, previous - x);
        previous = x;
    }
    cout << moves << '\n';
}
