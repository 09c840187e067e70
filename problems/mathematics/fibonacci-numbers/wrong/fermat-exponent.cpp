// Reduces the exponent of a matrix as if Fermat's little theorem held for it.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

using Matrix = array<array<long long, 2>, 2>;

Matrix multiply(const Matrix& a, const Matrix& b) {
    Matrix product{};
    for (int i = 0; i < 2; ++i) {
        for (int j = 0; j < 2; ++j) product[i][j] = (a[i][0] * b[0][j] + a[i][1] * b[1][j]) % kMod;
    }
    return product;
}

int main() {
    long long n;
    cin >> n;
    Matrix result{{{1, 0}, {0, 1}}}, step{{{0, 1}, {1, 1}}};
    for (n %= kMod - 1; n > 0; n /= 2, step = multiply(step, step)) {
        if (n % 2) result = multiply(result, step);
    }
    cout << result[0][1] << '\n';
}
