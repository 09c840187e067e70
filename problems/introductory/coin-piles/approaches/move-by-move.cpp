// Takes two coins from the larger pile, one move at a time. O(a + b) for each pair.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int a, b;
        cin >> a >> b;
        while (a > 0 && b > 0) {
            if (a < b) swap(a, b);
            a -= 2;
            b -= 1;
        }
        cout << (a == 0 && b == 0 ? "YES\n" : "NO\n");
    }
}
