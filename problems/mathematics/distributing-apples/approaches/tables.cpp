// Places the bars, with the library's tables of factorials. O(n + m).
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    cout << rt::Binomial<>(n + m).choose(n + m - 1, n - 1).value() << '\n';
}
