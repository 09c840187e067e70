// Lets the entries wrap around in 64 bits, and takes the remainder at the end.
#include <bits/stdc++.h>

#include "matrix.hpp"
using namespace std;

int main() {
    long long n;
    cin >> n;
    rt::Matrix<unsigned long long> step(6, 6);
    for (int i = 0; i < 6; ++i) step[0][i] = 1;
    for (int i = 1; i < 6; ++i) step[i][i - 1] = 1;
    cout << step.pow(n)[0][0] % 1'000'000'007 << '\n';
}
