// Increasing Array: raise each element to the maximum before it. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    int highest = 0;
    long long moves = 0;
    while (n--) {
        int x;
        cin >> x;
        highest = max(highest, x);
        moves += highest - x;
    }
    cout << moves << '\n';
}
