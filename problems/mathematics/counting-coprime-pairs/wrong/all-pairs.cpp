// Takes the gcd of every pair. O(n^2 log x).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n;
    long long pairs = 0;
    vector<int> earlier;
    while (cin >> x) {
        for (const int other : earlier) pairs += gcd(x, other) == 1;
        earlier.push_back(x);
    }
    cout << pairs << '\n';
}
