// The library's min-plus power, on the reversed graph. O(n^3 log k).
#include <bits/stdc++.h>

#include "matrix.hpp"
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    rt::MinPlusMatrix reversed(n, n);
    for (int a, b, c; cin >> a >> b >> c;)
        reversed[b - 1][a - 1] = min<long long>(reversed[b - 1][a - 1], c);
    const long long weight = reversed.pow(k)[n - 1][0];
    cout << (weight == rt::MinPlus<long long>::kNone ? -1 : weight) << '\n';
}
