// Shifts by n - rank. The remainder stands for what x86 does with a count that is too large.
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
    const int spare = (n - basis.rank()) % 32;
    for (int i = 0; i < k; ++i) cout << basis.kth(i >> spare) << " \n"[i == k - 1];
}
