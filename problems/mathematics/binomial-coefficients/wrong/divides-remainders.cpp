// Divides one remainder by another.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    vector<long long> factorial{1};
    for (int i = 1; i <= 1'000'000; ++i) factorial.push_back(factorial.back() * i % kMod);
    int n, a, b;
    cin >> n;
    while (cin >> a >> b) cout << factorial[a] / (factorial[b] * factorial[a - b] % kMod) << '\n';
}
