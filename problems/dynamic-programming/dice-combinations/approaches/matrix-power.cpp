// Moves one square at a time. The state is how far the current throw has got. O(log n).
#include <bits/stdc++.h>
using namespace std;

using Matrix = array<array<long long, 6>, 6>;

Matrix times(const Matrix& a, const Matrix& b) {
    Matrix product{};
    for (int i = 0; i < 6; ++i) {
        for (int j = 0; j < 6; ++j) {
            for (int k = 0; k < 6; ++k) product[i][j] += a[i][k] * b[k][j];
            product[i][j] %= 1'000'000'007;
        }
    }
    return product;
}

int main() {
    int n;
    cin >> n;
    Matrix step{}, all{};
    for (int i = 0; i < 6; ++i) all[i][i] = step[i][0] = 1;
    for (int i = 0; i < 5; ++i) step[i][i + 1] = 1;
    for (; n > 0; n /= 2, step = times(step, step)) {
        if (n % 2 == 1) all = times(all, step);
    }
    cout << all[0][0] << '\n';
}
