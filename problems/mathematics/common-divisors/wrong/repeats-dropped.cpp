// Records only whether a value occurs, so it misses a pair of equal values.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n;
    vector<char> occurs(1'000'001);
    while (cin >> x) occurs[x] = 1;
    int d = 1'000'000;
    for (; d > 1; --d) {
        int multiples = 0;
        for (x = d; x <= 1'000'000; x += d) multiples += occurs[x];
        if (multiples >= 2) break;
    }
    cout << d << '\n';
}
