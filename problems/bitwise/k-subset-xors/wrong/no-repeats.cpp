// Lists each result once, until they run out.
#include <bits/stdc++.h>

#include "xor_basis.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    rt::XorBasis basis;
    for (const int value : x) basis.insert(value);
    for (int i = 0; i < min(k, 1 << basis.rank()); ++i) cout << basis.kth(i) << ' ';
    cout << '\n';
}
