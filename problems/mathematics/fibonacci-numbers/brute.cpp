// Brute force: lists all the numbers up to the n-th.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    long long n;
    cin >> n;
    toolkit::give_up_if(n > 1'000'000);
    vector<int> f{0, 1};
    for (int i = 2; i <= n; ++i) f.push_back((f[i - 1] + f[i - 2]) % 1'000'000'007);
    cout << f[n] << '\n';
}
