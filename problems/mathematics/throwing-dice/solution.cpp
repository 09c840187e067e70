// Throwing Dice: the n-th power of the matrix that advances the last six counts. O(6^3 log n).
#include <bits/stdc++.h>
using namespace std;

constexpr long long kMod = 1'000'000'007;
constexpr int kFaces = 6;
using Matrix = array<array<long long, kFaces>, kFaces>;

Matrix multiply(const Matrix& a, const Matrix& b) {
    Matrix c{};
    for (int i = 0; i < kFaces; ++i) {
        for (int j = 0; j < kFaces; ++j) {
            for (int k = 0; k < kFaces; ++k) c[i][j] = (c[i][j] + a[i][k] * b[k][j]) % kMod;
        }
    }
    return c;
}

int main() {
    long long n;
    cin >> n;
    Matrix step{}, result{};
    step[0].fill(1);
    for (int i = 1; i < kFaces; ++i) step[i][i - 1] = 1;
    result[0][0] = 1;  // the first column holds f(0), f(-1), ..., f(-5)
    for (; n > 0; n /= 2) {
        if (n % 2 == 1) result = multiply(step, result);
        step = multiply(step, step);
    }
    cout << result[0][0] << '\n';
}
