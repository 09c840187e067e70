// Inverts each denominator by the extended Euclidean algorithm. O(log p) a query.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

long long invert(int value) {
    long long x = 1, y = 0;  // a = value * x and b = value * y, modulo kMod
    for (int a = value, b = kMod; b != 0;) {
        x = exchange(y, x - a / b * y);
        a = exchange(b, a % b);
    }
    return (x + kMod) % kMod;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    vector<long long> factorial{1};
    for (int i = 1; i <= 1'000'000; ++i) factorial.push_back(factorial.back() * i % kMod);
    int n, a, b;
    cin >> n;
    while (cin >> a >> b)
        cout << factorial[a] * invert(factorial[b] * factorial[a - b] % kMod) % kMod << '\n';
}
