// Passes n on as an int.
#include <bits/stdc++.h>

#include "matrix.hpp"
#include "modint.hpp"
using namespace std;

int main() {
    long long n;
    cin >> n;
    rt::Matrix<rt::Mod1000000007> step(6, 6), result = step.identity(6);
    for (int i = 0; i < 6; ++i) step[0][i] = 1;
    for (int i = 1; i < 6; ++i) step[i][i - 1] = 1;
    for (int exponent = static_cast<int>(n); exponent > 0; exponent /= 2, step = step * step) {
        if (exponent % 2 == 1) result = result * step;
    }
    cout << result[0][0].value() << '\n';
}
