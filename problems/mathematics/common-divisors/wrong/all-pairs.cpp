// Takes the gcd of every pair. O(n^2 log x).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x, best = 1;
    cin >> n;
    vector<int> earlier;
    while (cin >> x) {
        for (const int other : earlier) best = max(best, gcd(x, other));
        earlier.push_back(x);
    }
    cout << best << '\n';
}
